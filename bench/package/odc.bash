# Bash completion for odc and the odc-METRIC programs.
# shellcheck shell=bash

# BEGIN GENERATED from the catalogue of metrics
_odc_families=(compute memory transfer latency math kernels apps inference)
_odc_metrics=(
    fp64 fp32 fp16 int64 int32 int16 int8 int8-dot
    mem-read mem-write mem-copy mem-triad loop-read loop-write loop-copy texture-read
    write-buffer read-buffer bus-download bus-readback triad
    kernel-latency round-trip launch-in-order launch-out-of-order compile
    sin native-sin sin-error native-sin-error
    fft-sp md5
    julia heartwall raw-develop
    resnet50 mobilenet inception-v3 lstm chess-net
)
# END GENERATED

_odc_offer() {
    local current=${COMP_WORDS[COMP_CWORD]}
    [[ $current != = ]] || current=
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "$current")
}

_odc() {
    local command=${COMP_WORDS[1]} previous=${COMP_WORDS[COMP_CWORD - 1]} options operands=
    [[ ${1##*/} == odc ]] || command=metric-program
    # Bash splits --format=csv into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}

    COMPREPLY=()
    case $previous in
    --device) _odc_offer gpu cpu && return ;;
    --format) _odc_offer text markdown csv json && return ;;
    --driver | --out) compopt -o default 2>/dev/null; return ;;
    --label | --baseline | --trials | --timeout | --threshold) return ;;
    esac
    if [[ $command != metric-program ]] && ((COMP_CWORD == 1)); then
        _odc_offer devices metrics run compare report sweep --help --version
        return
    fi

    case $command in
    metric-program) options="--driver --device --smoke --json --verbose --timeout --devices --sweep --version" ;;
    devices | metrics) options="--json" ;;
    run)
        options="--driver --device --label --trials --smoke --timeout --out"
        operands="${_odc_families[*]} ${_odc_metrics[*]}"
        ;;
    sweep)
        options="--driver --device --timeout --out"
        operands="${_odc_metrics[*]}"
        ;;
    compare) options="--baseline --format --threshold --fail-on-regression" ;;
    report) options="--out" ;;
    *) return ;;
    esac
    if [[ ${COMP_WORDS[COMP_CWORD]} != -* && $command =~ ^(compare|report)$ ]]; then
        compopt -o default 2>/dev/null
    elif [[ ${COMP_WORDS[COMP_CWORD]} != -* && -n $operands ]]; then
        _odc_offer "$operands"
    else
        _odc_offer "$options --help"
    fi
}

complete -F _odc odc "${_odc_metrics[@]/#/odc-}"
