# Sums up run-family's remarks, those of a kind that matches the pattern `kinds`, in one line:
#   device: NAME, driver DRIVER; triad, read-buffer: note: TEXT; fp32: failed: REASON (1 of 3 trials)

$0 == "trial" {
    trials++
    next
}

$2 ~ kinds {
    remark = substr($0, length($1) + 2, 300)
    gsub(/;/, ",", remark)
    if (!(($1, remark) in count)) {
        seen++
        metric_of[seen] = $1
        remark_of[seen] = remark
    }
    count[$1, remark]++
}

END {
    for (i = 1; i <= seen; i++) {
        remark = remark_of[i]
        times = count[metric_of[i], remark]
        if (remark ~ /^(failed|wrong result|error): / && times < trials)
            remark = remark " (" times " of " trials " trials)"
        if (remark in metrics) {
            metrics[remark] = metrics[remark] ", " metric_of[i]
        } else {
            metrics[remark] = metric_of[i]
            order[++parts] = remark
        }
    }
    # Notes go last, so that a line that is cut keeps the device and the reasons.
    for (i = 1; i <= parts; i++) {
        if (order[i] ~ /^device: /)
            devices = devices "; " order[i]
        else if (order[i] ~ /^note: /)
            notes = notes "; " metrics[order[i]] ": " order[i]
        else
            reasons = reasons "; " metrics[order[i]] ": " order[i]
    }
    print substr(devices reasons notes, 3)
}
