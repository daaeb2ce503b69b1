#pragma once

#include <CL/opencl.hpp>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace odc {

/// Saves what this process asks of the driver, for --dump: every program that it builds, and one run's
/// launches. The linker sends those calls through here. The files are those of the OpenCL Intercept Layer's
/// CaptureReplay.
class Recorder {
public:
    enum class Mode {
        preparing,  // programs are saved, and arguments noted
        timing,     // nothing is, so that a figure stays what it would be
        recording,  // launches are saved too
    };

    /// There can be one at a time. The folder must exist.
    explicit Recorder(std::filesystem::path folder);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void set_mode(Mode mode);
    /// Ends a recording. Returns why the folder can't be replayed, or nothing if it can. Throws a Failure if
    /// any file could not be written.
    std::string finish_run(bool is_right);
    std::size_t launches() const { return launches_; }
    void write(const std::filesystem::path& file, std::string_view content);

    /// For the linker's wrappers. Null unless there is one, and it is not timing.
    static Recorder* listening();
    void note_memory(cl_mem memory) { memory_.insert(memory); }
    void note_argument(cl_kernel kernel, cl_uint index, std::size_t size, const void* value);
    void before_build(const cl::Program& program, const char* options);
    void after_build(const cl::Program& program);
    void before_launch(const cl::CommandQueue& queue, const cl::Kernel& kernel, const std::string& sizes);
    void after_launch(const cl::CommandQueue& queue, const cl::Kernel& kernel);

private:
    struct Argument {
        std::string bytes;  // empty for local memory
        std::size_t size = 0;
        cl_mem memory = nullptr;
    };

    void save_launch(const cl::CommandQueue& queue, const cl::Kernel& kernel, const std::string& sizes);
    void save_memory(const cl::CommandQueue& queue, const cl::Kernel& kernel, const char* part);
    void discard_launch();

    std::filesystem::path folder_;
    Mode mode_ = Mode::preparing;
    std::set<cl_mem> memory_;
    std::map<cl_kernel, std::map<cl_uint, Argument>> arguments_;
    std::size_t launches_ = 0;
    std::vector<std::pair<std::string, std::size_t>> listed_;  // like launches in a row, and how many
    std::string obstacle_;
    std::string unwritten_;
};

}  // namespace odc
