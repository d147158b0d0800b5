/* Stands in for libFuzzer's main: runs a fuzz target once on each file named. */
#include <stdio.h>

#include "base/file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv) {
    s2di_env env;
    s2di_env_init(&env, NULL);
    for (int i = 1; i < argc; i++) {
        s2di_file file;
        if (!s2di_file_read(&env, "replay", argv[i], 1 << 24, &file))
            return 1;
        /* With the terminator cut off, a read past the end is one that ASan sees. */
        uint8_t *exact = s2di_reallocate(&env, "replay", file.bytes, file.count, 1);
        fprintf(stderr, "%s\n", argv[i]);
        LLVMFuzzerTestOneInput(exact, file.count);
        s2di_free(&env, exact);
    }
    return argc > 1 ? 0 : 1;
}
