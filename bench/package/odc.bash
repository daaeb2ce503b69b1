# Bash completion for odc and the odc-METRIC programs.
# shellcheck shell=bash

# BEGIN GENERATED from the catalogue of metrics
_odc_families=(compute matrix memory on-chip transfer latency runtime math kernels apps inference)
_odc_metrics=(
    fp64 fp32 fp16 fp16-fp32 int64 int32 int24 int16 int8 int8-dot
    matrix-fp16 matrix-bf16 matrix-tf32 matrix-fp64 matrix-int8 gemm-fp32 gemm-fp16
    mem-read mem-write mem-copy mem-triad loop-read loop-write loop-copy texture-read image-stream copy-buffer fill-buffer
    local-read barrier atomic-local atomic-global cache-latency mem-latency
    write-buffer read-buffer bus-download bus-readback triad read-unaligned read-cold map-read image-readback
    kernel-latency round-trip launch-in-order launch-out-of-order compile
    start-up footprint wait-cpu allocation small-read queue-overlap binary-load
    sin native-sin sin-error native-sin-error fma divide sqrt exp log pow cos atan2
    fft-sp md5 bignum
    julia heartwall raw-develop
    resnet50 resnet50-fp16 mobilenet inception-v3 lstm chess-net
)
# END GENERATED

_odc_offer() {
    local current=${COMP_WORDS[COMP_CWORD]}
    [[ $current != = ]] || current=
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "$current")
}

_odc() {
    local program=$1 command=() previous=${COMP_WORDS[COMP_CWORD - 1]}
    # Bash splits --format=csv into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}

    if [[ ${program##*/} == odc ]]; then
        if ((COMP_CWORD == 1)); then
            _odc_offer check run compare report history bisect sweep devices metrics help --help --version
            return
        fi
        command=("${COMP_WORDS[1]}")
    fi

    COMPREPLY=()
    case $previous in
    --device) _odc_offer gpu cpu ;;
    --rows) _odc_offer "${_odc_families[@]}" "${_odc_metrics[@]}" ;;
    --format) _odc_offer text markdown csv json ;;
    --driver | --out | --picture | --charts | --dump) compopt -o default 2>/dev/null ;;
    --env | --label | --baseline | --trials | --budget | --timeout | --threshold | --columns | --title | --skip-shape) ;;
    --shape | --good | --bad | --build) ;;
    *)
        case ${command[*]}:${COMP_WORDS[COMP_CWORD]} in
        run: | run:[!-]*)
            _odc_offer "${_odc_families[@]}" "${_odc_metrics[@]}"
            compopt -o default 2>/dev/null
            ;;
        sweep: | sweep:[!-]* | bisect: | bisect:[!-]*) _odc_offer "${_odc_metrics[@]}" ;;
        compare: | compare:[!-]* | report: | report:[!-]* | history: | history:[!-]*) compopt -o default 2>/dev/null ;;
        *) _odc_offer "$("$program" "${command[@]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')" --help ;;
        esac
        ;;
    esac
}

complete -F _odc odc "${_odc_metrics[@]/#/odc-}"
