// The least that a kernel can do and still prove that it ran.
kernel void dummy(global uint* attendance) {
    ATTEND(attendance)
}
