// One step of a tracker that follows points from frame to frame by normalised cross-correlation.
// heartwall_reference.cpp computes the same scores on the host.
//
// A point's template is SIDE x SIDE pixels, and is tried at SHIFTS x SHIFTS places around where the point
// was.

#define AREA (SIDE * SIDE)
#define WINDOW (SIDE + SHIFTS - 1)

typedef struct {
    float2 place;  // to a fraction of a pixel
    int2 pixel;    // of the best score
    float peak;    // that score
    float spread;  // the mean magnitude of all scores
    uint probe;    // a pixel of the frame plus the run's stamp, which shows that the frame arrived
    uint padding;
} Sighting;

float pixel_at(global const uchar* frame, int2 place) {
    return frame[clamp(place.y, 0, FRAME_HEIGHT - 1) * FRAME_WIDTH + clamp(place.x, 0, FRAME_WIDTH - 1)];
}

// Combines the `value` of all work-items: the sum of x, and the greatest y with its z.
float4 reduced(float4 value, local float4* scratch) {
    const uint item = get_local_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    scratch[item] = value;
    for (uint distance = get_local_size(0) / 2; distance > 0; distance /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < distance) {
            const float4 own = scratch[item];
            const float4 other = scratch[item + distance];
            float4 both = other.y > own.y ? other : own;
            both.x = own.x + other.x;
            scratch[item] = both;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return scratch[0];
}

// A work-group for each point. Its template is mostly its first look, so that errors don't pile up, and
// partly its latest. The result has a mean of 0 and a norm of 1.
kernel void adapt_templates(global const uchar* frame, global const int2* places,
                            global const uchar* first_looks, global float* templates, local float4* scratch,
                            global uint* attendance) {
    const int point = get_global_id(1);
    const int2 corner = places[point] - SIDE / 2;
    first_looks += point * AREA;
    templates += point * AREA;

    float sum = 0.0f;
    for (int index = get_local_id(0); index < AREA; index += get_local_size(0)) {
        const float latest = pixel_at(frame, corner + (int2)(index % SIDE, index / SIDE));
        templates[index] = mix((float)first_looks[index], latest, ADAPTATION);
        sum += templates[index];
    }
    const float mean = reduced(sum, scratch).x / AREA;

    float squares = 0.0f;
    for (int index = get_local_id(0); index < AREA; index += get_local_size(0)) {
        squares += (templates[index] - mean) * (templates[index] - mean);
    }
    const float scale = rsqrt(reduced(squares, scratch).x);

    for (int index = get_local_id(0); index < AREA; index += get_local_size(0)) {
        templates[index] = (templates[index] - mean) * scale;
    }
    ATTEND(attendance)
}

// Copies the pixels that each point's template may cover, centred on grey to keep their sums small.
kernel void cut_windows(global const uchar* frame, global const int2* places, global float* windows,
                        global uint* attendance) {
    const int x = get_global_id(0);
    const int row = get_global_id(1);
    if (x < WINDOW && row < POINTS * WINDOW) {
        const int2 corner = places[row / WINDOW] - SIDE / 2 - SHIFTS / 2;
        windows[row * WINDOW + x] = pixel_at(frame, corner + (int2)(x, row % WINDOW)) - 128.0f;
    }
    ATTEND(attendance)
}

// The first half of the sums, of pixels and of their squares, under each place of the template.
kernel void sum_rows(global const float* windows, global float2* row_sums, global uint* attendance) {
    const int x = get_global_id(0);
    const int row = get_global_id(1);
    if (x < SHIFTS && row < POINTS * WINDOW) {
        float2 sums = 0.0f;
        for (int i = 0; i < SIDE; ++i) {
            const float value = windows[row * WINDOW + x + i];
            sums += (float2)(value, value * value);
        }
        row_sums[row * SHIFTS + x] = sums;
    }
    ATTEND(attendance)
}

// A work-item scores four places, one below the other, so that it has four sums under way at a time.
kernel void correlate(global const float* windows, global const float2* row_sums,
                      global const float* templates, global float* scores, global uint* attendance) {
    const int x = get_global_id(0);
    const int point = 4 * (int)get_global_id(1) / SHIFTS;
    const int y = 4 * (int)get_global_id(1) % SHIFTS;
    if (x < SHIFTS && point < POINTS) {
        windows += (point * WINDOW + y) * WINDOW + x;
        row_sums += (point * WINDOW + y) * SHIFTS + x;
        templates += point * AREA;
        scores += (point * SHIFTS + y) * SHIFTS + x;

        float4 products = 0.0f;
        float4 sums = 0.0f;
        float4 squares = 0.0f;
        for (int j = 0; j < SIDE; ++j) {
            for (int i = 0; i < SIDE; ++i) {
                global const float* under = windows + j * WINDOW + i;
                products += templates[j * SIDE + i] *
                            (float4)(under[0], under[WINDOW], under[2 * WINDOW], under[3 * WINDOW]);
            }
            global const float2* row = row_sums + j * SHIFTS;
            sums += (float4)(row[0].x, row[SHIFTS].x, row[2 * SHIFTS].x, row[3 * SHIFTS].x);
            squares += (float4)(row[0].y, row[SHIFTS].y, row[2 * SHIFTS].y, row[3 * SHIFTS].y);
        }
        const float4 score = products * rsqrt(fmax(squares - sums * sums / AREA, 1.0f));
        scores[0] = score.x;
        scores[SHIFTS] = score.y;
        scores[2 * SHIFTS] = score.z;
        scores[3 * SHIFTS] = score.w;
    }
    ATTEND(attendance)
}

// How far from the middle one of three scores the parabola through them has its top.
float summit(float before, float middle, float after) {
    return 0.5f * (after - before) / (2.0f * middle - before - after);
}

// A work-group for each point. It moves the point to its best score, and adds that to the track.
kernel void locate(global const uchar* frame, global const float* scores, global int2* places,
                   global Sighting* track, local float4* scratch, global uint* attendance, uint step,
                   uint stamp) {
    const int point = get_global_id(1);
    scores += point * SHIFTS * SHIFTS;

    float4 found = (float4)(0.0f, -2.0f, 0.0f, 0.0f);
    for (int index = get_local_id(0); index < SHIFTS * SHIFTS; index += get_local_size(0)) {
        found.x += fabs(scores[index]);
        if (scores[index] > found.y) {
            found.y = scores[index];
            found.z = index;
        }
    }
    found = reduced(found, scratch);

    if (get_local_id(0) == 0) {
        const int2 best =
            (int2)(clamp((int)found.z % SHIFTS, 1, SHIFTS - 2), clamp((int)found.z / SHIFTS, 1, SHIFTS - 2));
        global const float* top = scores + best.y * SHIFTS + best.x;
        const int2 pixel = places[point] + best - SHIFTS / 2;
        const float2 fraction =
            (float2)(summit(top[-1], top[0], top[1]), summit(top[-SHIFTS], top[0], top[SHIFTS]));
        const uint probe = frame[(point + 1) * (FRAME_WIDTH * FRAME_HEIGHT) / POINTS - 1] + stamp;
        const Sighting sighting = {convert_float2(pixel) + fraction, pixel, top[0],
                                   found.x / (SHIFTS * SHIFTS),      probe, 0};
        places[point] = pixel;
        track[step * POINTS + point] = sighting;
    }
    ATTEND(attendance)
}
