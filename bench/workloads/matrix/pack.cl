// Copies PANEL rows of a square matrix into panels of PANEL columns, as layer.cl describes them. A `line` is
// one row of a panel.
kernel WHOLE_REGISTERS void pack(global const VECTOR(uint) * lines, global VECTOR(uint) * panels, uint size,
                                 uint first_row) {
    const uint count = size / PANEL;
    for (uint panel = 0; panel < count; ++panel) {
        UNROLLED(line, PANEL) {
            const uint row = get_global_id(0) * PANEL + line;
            panels[panel * (size + 1) + row] = lines[(first_row + row) * count + panel];
        }
    }
}
