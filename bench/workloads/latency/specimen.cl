// What the compile metric builds: branches, loops, a private array, a helper and calls into the maths
// library. The salt differs in every build and reaches the machine code, so no cache at any level holds it.

void sort(uint* keys) {
    for (int sorted = 1; sorted < KEYS; ++sorted) {
        const uint key = keys[sorted];
        int place = sorted;
        for (; place > 0 && keys[place - 1] > key; --place) {
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
}

kernel void specimen(global uint* digests, global float* ones) {
    const uint item = get_global_id(0);
    uint keys[KEYS];
    for (int index = 0; index < KEYS; ++index) {
        uint key = SALT_LOW + item * KEYS + index;
        MAKE_NOISE(key);
        keys[index] = key;
    }
    sort(keys);

    uint digest = SALT_HIGH;
    for (int index = 0; index < KEYS; ++index) {
        digest = rotate(digest, 5u) + keys[index];
    }
    digests[item] = digest;

    const float x = 1 + fabs(as_float(keys[0]));
    ones[item] = exp(log(x)) * rsqrt(x * x);
}
