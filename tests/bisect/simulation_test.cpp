// Searches among 1,000 simulated commits. ODC_SIMULATED_SEARCHES gives more than the 500 here.

#include <random>
#include <set>

#include "catch.hpp"
#include "core/system_files.hpp"
#include "runner/bisect/search.hpp"

namespace odc::test {
namespace {

using namespace bisect;

constexpr int commits = 1000;

/// A line of commits, of which 0 is good and the last is bad.
struct Simulation : Bench {
    std::function<Reading(int commit)> trial;
    std::set<int> broken;
    std::set<int> skipped;
    int good = 0;
    int bad = commits;
    std::size_t trials = 0;

    std::optional<Commit> next() override {
        for (int distance = 0; distance < bad - good; ++distance) {
            for (const int commit : {(good + bad) / 2 - distance, (good + bad) / 2 + distance}) {
                if (commit > good && commit < bad && !skipped.contains(commit)) {
                    return std::to_string(commit);
                }
            }
        }
        return std::nullopt;
    }
    void mark(const Commit& commit, Mark mark) override {
        if (mark == Mark::skip) {
            skipped.insert(std::stoi(commit));
        } else {
            (mark == Mark::good ? good : bad) = std::stoi(commit);
        }
    }
    std::vector<Commit> suspects() override {
        std::vector<Commit> all;
        for (int commit = bad; commit > good; --commit) {
            all.push_back(std::to_string(commit));
        }
        return all;
    }
    Commit parent_of(const Commit& commit) override { return std::to_string(std::stoi(commit) - 1); }
    bool build(const Commit& commit) override { return !broken.contains(std::stoi(commit)); }
    std::vector<Reading> measure(const std::vector<Commit>& some) override {
        trials += some.size();
        std::vector<Reading> readings;
        std::ranges::transform(some, std::back_inserter(readings),
                               [&](const Commit& commit) { return trial(std::stoi(commit)); });
        return readings;
    }
    void tell(const std::string& /*line*/) override {}

    Answer run(Direction direction = Direction::more_is_better) {
        return search(*this, {"0", std::to_string(commits), {.direction = direction}, 2});
    }
};

struct Shares {
    double right = 0;
    double wrong = 0;
};

/// `trial` gets whether the commit has the change.
Shares simulate(const std::function<Reading(bool, std::mt19937&)>& trial) {
    std::mt19937 random(3);
    const int searches = std::stoi(environment("ODC_SIMULATED_SEARCHES", "500"));
    Shares shares;
    double trials = 0;
    for (int index = 0; index < searches; ++index) {
        const int culprit = 1 + static_cast<int>(random() % commits);
        Simulation simulation;
        simulation.trial = [&](int commit) { return trial(commit >= culprit, random); };
        if (const std::optional<Commit> named = simulation.run().culprit) {
            (named == std::to_string(culprit) ? shares.right : shares.wrong) += 1.0 / searches;
        }
        trials += static_cast<double>(simulation.trials) / searches;
    }
    WARN("right " << 100 * shares.right << "%, wrong " << 100 * shares.wrong << "%, " << trials
                  << " trials a search");
    return shares;
}

Reading noisy(double level, std::mt19937& random) {
    return {.value = level * std::normal_distribution(1.0, 0.02)(random)};
}

TEST_CASE("A 5% regression under 2% of noise is pinned on its commit") {
    const Shares shares =
        simulate([](bool is_bad, std::mt19937& random) { return noisy(is_bad ? 95 : 100, random); });
    CHECK(shares.right >= 0.95);
    CHECK(shares.wrong <= 0.01);
}

TEST_CASE("Spikes cost a search time, and do not make it blame another commit") {
    const Shares shares = simulate([](bool is_bad, std::mt19937& random) {
        return noisy((is_bad ? 95 : 100) * (random() % 50 == 0 ? 0.7 : 1), random);
    });
    CHECK(shares.right >= 0.9);
    CHECK(shares.wrong <= 0.01);
}

TEST_CASE("Without a regression nobody is named") {
    const double after = GENERATE(100, 110);
    const Shares shares =
        simulate([&](bool is_bad, std::mt19937& random) { return noisy(is_bad ? after : 100, random); });
    CHECK(shares.right + shares.wrong == 0);
}

TEST_CASE("A crash that comes every other time is bisected") {
    const Shares shares = simulate([](bool is_bad, std::mt19937& random) {
        return is_bad && random() % 2 == 0 ? Reading{Outcome::failed} : noisy(100, random);
    });
    CHECK(shares.right >= 0.9);
    CHECK(shares.wrong <= 0.01);
}

TEST_CASE("A lost feature is bisected past commits that fail in another way") {
    Simulation simulation;
    simulation.trial = [](int commit) {
        return commit == 500 ? Reading{Outcome::failed}
                             : (commit >= 700 ? Reading{Outcome::unsupported} : Reading{.value = 1});
    };
    CHECK(simulation.run().culprit == "700");
}

TEST_CASE("Where the culprit's parent does not build, both remain") {
    Simulation simulation;
    simulation.trial = [](int commit) { return Reading{.value = commit >= 400 ? 2.0 : 1.0}; };
    simulation.broken = {399, 500};
    const Answer answer = simulation.run(Direction::less_is_better);
    CHECK(!answer.culprit);
    CHECK(answer.is_narrowed);
    CHECK(simulation.suspects() == std::vector<Commit>{"400", "399"});
}

TEST_CASE("A loss that is spread over many commits is blamed on none") {
    Simulation simulation;
    simulation.trial = [](int commit) { return Reading{.value = 100 - commit / 50.0}; };
    CHECK(!simulation.run().culprit);
}

}  // namespace
}  // namespace odc::test
