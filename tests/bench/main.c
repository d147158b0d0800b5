#include <getopt.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/modes.h"

static const char usage[] =
    "Usage: bench [MODE...] [NAME...] [OPTION...]\n"
    "Modes (cpu and frame by default):\n"
    "  cpu            the scenes' CPU cost; under Mesa, on its no-op driver\n"
    "  frame          the scenes' whole frames, with their pictures compared\n"
    "  pictures       only compare the pictures\n"
    "  survey-calls   every drawing call at three sizes, ranked by its distance from a floor and from SDL\n"
    "  survey-pixels  the same for uploads, read-back and image files\n"
    "  survey-start   the same for creating a context and its first frame, and an idle context's memory\n"
    "  survey         those three\n"
    "A name picks scenes, or rows of a survey, and may be a pattern such as 'append-*'.\n"
    "Options:\n"
    "  --seconds S    how long to time each scene (0.5), in no fewer than 5 rounds\n"
    "  --seed N       other random inputs\n"
    "  --count N      the survey's only size\n"
    "  --window       survey in a window\n"
    "  --alone        time only simple2d, for a clean profile\n"
    "  --save FOLDER  save every picture that is compared\n"
    "Scenes:";

static bool run_cpu(const options *o) {
    return run_scenes(o, MEASURE_CPU);
}

static bool run_frame(const options *o) {
    return run_scenes(o, MEASURE_FRAME);
}

static bool run_pictures(const options *o) {
    return run_scenes(o, MEASURE_PICTURES);
}

typedef struct {
    const char *name;
    bool (*run)(const options *o);
    bool no_op_driver, by_default;
} mode;

static const mode modes[] = {
    {"cpu", run_cpu, true, true},
    {"frame", run_frame, false, true},
    {"pictures", run_pictures, false, false},
    {"survey-calls", survey_calls, true, false},
    {"survey-pixels", survey_pixels, false, false},
    {"survey-start", survey_start, false, false},
};

static bool is_named(const mode *m, const char *word) {
    return strcmp(word, m->name) == 0 || (strcmp(word, "survey") == 0 && strstr(m->name, word));
}

/* Mesa picks its driver once in a process. */
static bool run_in_child(const mode *m, const options *o) {
    const pid_t child = fork();
    if (child == 0) {
        if (m->no_op_driver) {
            setenv("GALLIUM_NOOP", "1", 0);
            setenv("GALLIUM_THREAD", "0", 0);
        }
        exit(m->run(o) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        return false;
    if (WIFSIGNALED(status))
        fprintf(stderr, "The mode %s ended on signal %d.\n", m->name, WTERMSIG(status));
    return status == 0;
}

static bool parse_options(int argc, char **argv, options *o) {
    static const struct option known[] = {
        {"seconds", required_argument, NULL, 's'}, {"seed", required_argument, NULL, 'r'},
        {"alone", no_argument, NULL, 'a'},         {"save", required_argument, NULL, 'p'},
        {"count", required_argument, NULL, 'c'},   {"window", no_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},          {NULL, 0, NULL, 0},
    };
    for (int letter = 0; (letter = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        char *rest = "";
        switch (letter) {
        case 's':
            o->seconds = strtod(optarg, &rest);
            break;
        case 'r':
            o->seed = strtoull(optarg, &rest, 10);
            break;
        case 'c':
            o->count = (int)fmin(fmax(strtod(optarg, &rest), 3), 1e7);
            break;
        case 'w':
            o->in_window = true;
            break;
        case 'a':
            o->alone = true;
            break;
        case 'p':
            o->picture_folder = optarg;
            break;
        default:
            return false;
        }
        if (*rest)
            return false;
    }
    return true;
}

/* The peers' modules and the font lie beside the program, so that its folder can be carried to another machine. */
static void find_folder(options *o) {
    char *slash = readlink("/proc/self/exe", o->folder, sizeof o->folder - 1) > 0 ? strrchr(o->folder, '/') : NULL;
    if (slash)
        *slash = 0;
    snprintf(o->font_path, sizeof o->font_path, "%.4000s/font.ttf", o->folder);
}

int main(int argc, char **argv) {
    options o = {.seconds = 0.5, .seed = DEFAULT_SEED, .folder = "."};
    if (!parse_options(argc, argv, &o)) {
        fputs(usage, stderr);
        for (size_t i = 0; i < scene_spec_count; i++)
            fprintf(stderr, "%s%s", i % 5 ? " " : "\n  ", scene_specs[i].name);
        fputs("\n", stderr);
        return EXIT_FAILURE;
    }
    find_folder(&o);
    setvbuf(stdout, NULL, _IOLBF, 0);

    unsigned chosen = 0;
    o.names = argv + optind;
    for (int i = optind; i < argc; i++) {
        unsigned matches = 0;
        for (size_t m = 0; m < LENGTH_OF(modes); m++)
            matches |= (unsigned)is_named(&modes[m], argv[i]) << m;
        chosen |= matches;
        if (!matches)
            o.names[o.name_count++] = argv[i];
    }
    bool passed = true;
    for (size_t m = 0; m < LENGTH_OF(modes); m++)
        if (chosen ? chosen >> m & 1 : modes[m].by_default)
            passed &= run_in_child(&modes[m], &o);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
