// A folder that the OpenCL Intercept Layer's CaptureReplay has written, or our --dump.

#include <algorithm>
#include <map>
#include <sstream>

#include "replay/kernel_file.hpp"
#include "results-parser/record/failure.hpp"
#include "results-parser/record/text.hpp"

namespace odc::replay {
namespace {

namespace fs = std::filesystem;
using Kind = Argument::Kind;

class Capture {
public:
    explicit Capture(fs::path folder)
        : folder_(std::move(folder)), before_(memory_files("Pre")), after_(memory_files("Post")) {}

    KernelFile read() const {
        if (!has("worksizes.txt")) {
            refuse("", has("launches.txt") ? "this dump has no single kernel that could be replayed"
                                           : "this is no captured launch: it has no worksizes.txt");
        }
        if (one_line(has("kernel.cl") ? text("kernel.cl") : "").empty()) {
            refuse("",
                   "there is no source in kernel.cl, and a binary or SPIR-V would not serve every driver");
        }
        Launch launch{.kernel = one_line(text("kernelName.txt"))};
        if (launch.kernel.empty()) {
            refuse("kernelName.txt", "it names no kernel");
        }
        read_sizes(launch);
        read_arguments(launch);
        KernelFile file{.source = text("kernel.cl"),
                        .build_options = has("buildOptions.txt") ? one_line(text("buildOptions.txt")) : "",
                        .may_differ = has("outputsMayDiffer.txt")};
        file.launches.push_back(std::move(launch));
        return file;
    }

private:
    using Files = std::map<std::size_t, std::string>;

    [[noreturn]] void refuse(const std::string& file, const std::string& cause) const {
        throw Failure(Exit::usage,
                      formatted("{}: {}", (file.empty() ? folder_ : folder_ / file).string(), cause));
    }

    bool has(const std::string& file) const { return fs::exists(folder_ / file); }

    /// The layer ends some files with a zero byte.
    std::string text(const std::string& file) const {
        const std::string bytes = bytes_in(folder_ / file, most_text_bytes);
        return bytes.substr(0, bytes.find('\0'));
    }

    std::vector<std::vector<std::size_t>> numbers_by_line(const std::string& file) const {
        std::vector<std::vector<std::size_t>> lines;
        std::istringstream stream(text(file));
        for (std::string line; std::getline(stream, line);) {
            lines.emplace_back();
            for (const std::string& word : split(one_line(line), " ")) {
                const std::optional<std::size_t> number = count_in(word);
                if (!number) {
                    refuse(formatted("{}:{}", file, lines.size()),
                           formatted("'{}' is no whole number", shortened(word, 40)));
                }
                lines.back().push_back(*number);
            }
        }
        return lines;
    }

    /// From a file with a number on each of that many lines.
    std::vector<std::size_t> numbers(const std::string& file, std::size_t count) const {
        std::vector<std::size_t> all;
        for (const std::vector<std::size_t>& line : numbers_by_line(file)) {
            all.append_range(line);
        }
        if (all.size() != count) {
            refuse(file, formatted("it has {} numbers, where {} are needed", all.size(), count));
        }
        return all;
    }

    /// By the argument that their names give: "..._Arg_2_Buffer_0007.bin".
    Files memory_files(const std::string& part) {
        Files files;
        std::error_code is_missing;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / part, is_missing)) {
            const std::string name = entry.path().filename().string();
            const std::size_t mark = name.rfind("_Arg_");
            if (mark == std::string::npos || !name.starts_with("Enqueue_") || !entry.is_regular_file()) {
                continue;
            }
            const std::string number = name.substr(mark + 5, name.find('_', mark + 5) - mark - 5);
            const std::size_t index = count_in(number).value_or(most_arguments);
            if (index >= most_arguments || !files.emplace(index, formatted("{}/{}", part, name)).second) {
                refuse(formatted("{}/{}", part, name), "its name gives no argument of its own");
            }
            if (data_bytes_ += entry.file_size(); data_bytes_ > most_data_bytes) {
                refuse("", formatted("its buffers pass the limit of {} bytes", most_data_bytes));
            }
        }
        return files;
    }

    void read_sizes(Launch& launch) const {
        const auto lines = numbers_by_line("worksizes.txt");
        for (std::size_t line = 0; line < 3; ++line) {
            if (line >= lines.size() || lines[line].empty() || lines[line].size() > 3 ||
                lines[line].size() != lines[0].size() || (line == 0 && std::ranges::contains(lines[0], 0))) {
                refuse(formatted("worksizes.txt:{}", line + 1),
                       "three lines must give the global size, the local size and the offset, in up to 3 "
                       "dimensions");
            }
        }
        launch.global = lines[0];
        launch.local = std::ranges::contains(lines[1], 0) ? std::vector<std::size_t>() : lines[1];
        launch.offset = lines[2];
    }

    void read_arguments(Launch& launch) const {
        const std::vector<std::string> types =
            split(has("ArgumentDataTypes.txt") ? text("ArgumentDataTypes.txt") : "", "\n");
        std::map<std::string, std::size_t> handles;
        for (std::size_t index = 0; index < most_arguments; ++index) {
            Argument argument = argument_at(index, handles);
            if (argument.kind == Kind::missing) {
                break;
            }
            if (index < types.size()) {
                argument.type = type_named(one_line(types[index].substr(0, types[index].find('*'))))
                                    .value_or(argument.type);
            }
            launch.arguments.push_back(std::move(argument));
        }
        if (const std::size_t count = launch.arguments.size(); has(formatted("Argument{}.bin", count + 1)) ||
                                                               has(formatted("Local{}.txt", count + 1)) ||
                                                               before_.lower_bound(count) != before_.end()) {
            refuse("", formatted("argument {} is missing", count));
        }
    }

    /// `handles` has the first argument for each of the program's memory objects.
    Argument argument_at(std::size_t index, std::map<std::string, std::size_t>& handles) const {
        if (const std::string file = formatted("Local{}.txt", index); has(file)) {
            return {.kind = Kind::local, .size = numbers(file, 1).front()};
        }
        if (const std::string file = formatted("Sampler{}.txt", index); has(file)) {
            return {.kind = Kind::sampler, .sampler = sampler_in(text(file))};
        }
        const std::string value_file = formatted("Argument{}.bin", index);
        const std::string value = has(value_file) ? bytes_in(folder_ / value_file, most_text_bytes) : "";
        const std::string offset_file = formatted("SVM_Arg_Offset_{}.txt", index);
        if (!before_.contains(index)) {
            if (has(offset_file) && value.find_first_not_of('\0') != std::string::npos) {
                refuse("Pre", formatted("it lacks the buffer of argument {}", index));
            }
            return {.kind = value.empty() ? Kind::missing : Kind::value, .bytes = value};
        }
        if (has(offset_file) && numbers(offset_file, 1).front() != 0) {
            refuse(offset_file, "a pointer into the middle of shared virtual memory can't be replayed");
        }
        if (const std::size_t first = handles.try_emplace(value, index).first->second;
            first != index && !value.empty()) {
            return {.kind = Kind::alias, .alias_of = first};
        }
        return memory_at(index);
    }

    Argument memory_at(std::size_t index) const {
        Argument memory{.kind = Kind::buffer,
                        .bytes = bytes_in(folder_ / before_.at(index), most_data_bytes)};
        if (after_.contains(index)) {
            memory.expected = bytes_in(folder_ / after_.at(index), most_data_bytes);
        }
        if (memory.bytes.empty() || (memory.expected && memory.expected->size() != memory.bytes.size())) {
            refuse(before_.at(index), "it is empty, or of another size than its like in Post");
        }
        if (const std::string file = formatted("Image_MetaData_{}.txt", index); has(file)) {
            const std::vector<std::size_t> fields = numbers(file, 9);
            memory.kind = Kind::image;
            memory.image = {.type = static_cast<cl_uint>(fields[8]),
                            .format = {static_cast<cl_uint>(fields[7]), static_cast<cl_uint>(fields[6])},
                            .size = {fields[0], std::max<std::size_t>(fields[1], 1),
                                     std::max<std::size_t>(fields[2], 1)}};
            const bool is_known = memory.image.type == CL_MEM_OBJECT_IMAGE1D ||
                                  memory.image.type == CL_MEM_OBJECT_IMAGE2D ||
                                  memory.image.type == CL_MEM_OBJECT_IMAGE3D;
            if (!is_known || memory.image.bytes() != memory.bytes.size()) {
                refuse(file,
                       "this is no plain image of one to three dimensions with as many bytes as its file in "
                       "Pre");
            }
        }
        return memory;
    }

    static SamplerState sampler_in(const std::string& description) {
        const auto says = [&](const char* word) { return description.contains(word); };
        SamplerState sampler{
            .is_normalized = says("TRUE"),
            .filter = static_cast<cl_uint>(says("LINEAR") ? CL_FILTER_LINEAR : CL_FILTER_NEAREST)};
        // The longer name comes later, and wins.
        for (const auto& [word, mode] : {std::pair<const char*, cl_uint>{"CLAMP", CL_ADDRESS_CLAMP},
                                         {"CLAMP_TO_EDGE", CL_ADDRESS_CLAMP_TO_EDGE},
                                         {"REPEAT", CL_ADDRESS_REPEAT},
                                         {"MIRRORED_REPEAT", CL_ADDRESS_MIRRORED_REPEAT}}) {
            sampler.addressing = says(word) ? mode : sampler.addressing;
        }
        return sampler;
    }

    fs::path folder_;
    std::size_t data_bytes_ = 0;
    Files before_;
    Files after_;
};

}  // namespace

KernelFile read_capture(const fs::path& folder) {
    return Capture(folder).read();
}

}  // namespace odc::replay
