// The stages that turn a sensor's RGGB mosaic into sRGB. raw_reference.cpp does the same on the host.
//
// A stage writes `size` pixels, in rows with no gap. If it looks at neighbours, its input is larger by their
// reach on every side, so no stage needs a rule for edges. A pixel's fourth channel counts the stages that it
// has been through, and ends up in its seal.

#define PIXEL_OR_RETURN(size)         \
    const int x = get_global_id(0);   \
    const int y = get_global_id(1);   \
    if (x >= size.x || y >= size.y) { \
        return;                       \
    }

constant float binomial[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};

// Clips all colours at the same level, so that a blown highlight stays white.
kernel void white_balance(global const ushort* in, global float* out, int2 size, float3 gains) {
    PIXEL_OR_RETURN(size)
    const float gain = (x ^ y) & 1 ? gains.y : (y & 1 ? gains.z : gains.x);
    out[y * size.x + x] = fmin((in[y * size.x + x] - BLACK) * gain, 1.0f);
}

// In square roots, photon noise is equally strong at every brightness.
float root_of(float eighths) {
    return sqrt(fmax(0.125f * eighths, 0.0f) + PEDESTAL);
}

// Malvar, He and Cutler's gradient-corrected interpolation, whose weights are eighths.
kernel void demosaic(global const float* in, global float4* out, int2 size, float tag) {
    PIXEL_OR_RETURN(size)
    const int row = size.x + 4;
    in += (y + 2) * row + x + 2;
    const float own = in[0];
    const float beside = in[-1] + in[1];
    const float above = in[-row] + in[row];
    const float far_beside = in[-2] + in[2];
    const float far_above = in[-2 * row] + in[2 * row];
    const float corners = in[-row - 1] + in[-row + 1] + in[row - 1] + in[row + 1];

    const float of_cross = 4.0f * own + 2.0f * (beside + above) - far_beside - far_above;
    const float opposite = 6.0f * own + 2.0f * corners - 1.5f * (far_beside + far_above);
    const float of_row = 5.0f * own + 4.0f * beside - corners - far_beside + 0.5f * far_above;
    const float of_column = 5.0f * own + 4.0f * above - corners - far_above + 0.5f * far_beside;

    // Red and blue take turns: one has sites in this row, and the other in the next.
    const bool is_green = (x ^ y) & 1;
    const float this_rows = is_green ? of_row : 8.0f * own;
    const float next_rows = is_green ? of_column : opposite;
    const float red = y & 1 ? next_rows : this_rows;
    const float green = is_green ? 8.0f * own : of_cross;
    const float blue = y & 1 ? this_rows : next_rows;
    out[y * size.x + x] = (float4)(root_of(red), root_of(green), root_of(blue), tag);
}

// One scale of an edge-avoiding a-trous filter: 5x5 neighbours, `spacing` apart, count for less the more
// their colour differs, and for nothing beyond the threshold.
kernel void denoise(global const float4* in, global float4* out, int2 size, int spacing, float threshold) {
    PIXEL_OR_RETURN(size)
    const int row = size.x + 4 * spacing;
    in += y * row + x;
    const float4 own = in[2 * spacing * (row + 1)];
    const float strictness = 1.0f / (threshold * threshold);
    float3 shift = 0.0f;
    float total = 0.0f;
    for (int j = 0; j < 5; ++j) {
        for (int i = 0; i < 5; ++i) {
            const float3 difference = in[spacing * (j * row + i)].xyz - own.xyz;
            const float likeness = max(1.0f - strictness * dot(difference, difference), 0.0f);
            const float weight = binomial[j] * binomial[i] * likeness * likeness;
            shift += weight * difference;
            total += weight;
        }
    }
    out[y * size.x + x] = own + (float4)(shift / total, 1.0f);
}

// From the camera's colours to sRGB's, through an S-curve that takes 0 to 0 and 1 to 1, and into sRGB's
// gamma.
kernel void tone_curve(global const float4* in, global float4* out, int2 size, float3 to_red, float3 to_green,
                       float3 to_blue, float shoulder) {
    PIXEL_OR_RETURN(size)
    const float4 own = in[y * size.x + x];
    const float3 camera = own.xyz * own.xyz - PEDESTAL;
    const float3 linear =
        clamp((float3)(dot(to_red, camera), dot(to_green, camera), dot(to_blue, camera)), 0.0f, 1.0f);
    const float3 steep = linear * (linear + TOE);
    const float3 toned = steep / (steep + shoulder * (1.0f - linear));
    const float3 encoded =
        select(1.055f * powr(toned, (float3)(1.0f / 2.4f)) - 0.055f, 12.92f * toned, toned < 0.0031308f);
    out[y * size.x + x] = (float4)(encoded, own.w + 1.0f);
}

// An unsharp mask on luma. The pixel (0, 0) is number `first` of a frame that is `frame_width` wide.
kernel void sharpen(global const float4* in, global uint* out, int2 size, float amount, uint first,
                    uint frame_width) {
    PIXEL_OR_RETURN(size)
    const int row = size.x + 4;
    in += y * row + x;
    const float4 own = in[2 * row + 2];
    float3 blurred = 0.0f;
    for (int j = 0; j < 5; ++j) {
        for (int i = 0; i < 5; ++i) {
            blurred += binomial[j] * binomial[i] * in[j * row + i].xyz;
        }
    }
    const float detail = dot(own.xyz - blurred, (float3)(0.2126f, 0.7152f, 0.0722f));
    const uint3 levels = convert_uint3(255.0f * clamp(own.xyz + amount * detail, 0.0f, 1.0f) + 0.5f);
    out[y * size.x + x] = SEALED(levels, first + y * frame_width + x, (uint)own.w);
}
