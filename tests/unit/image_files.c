/* Loading and saving through the file system, as people's folders and disks really are. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/harness.h"
#include "support/random.h"

enum { WIDTH = 67, HEIGHT = 45 };

static s2d_image noise(uint64_t seed, s2d_color pixels[WIDTH * HEIGHT]) {
    random_source random = {seed};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = random_color(&random);
    return (s2d_image){WIDTH, HEIGHT, pixels};
}

static void save_noise(s2d_context *gc, uint64_t seed, const char *path) {
    s2d_color pixels[WIDTH * HEIGHT];
    const s2d_image image = noise(seed, pixels);
    s2d_image_save_png(gc, &image, path);
}

static void expect_noise(s2d_context *gc, uint64_t seed, const char *path) {
    s2d_color pixels[WIDTH * HEIGHT];
    const s2d_image expected = noise(seed, pixels);
    s2d_image actual = s2d_image_load(gc, path);
    expect_no_error(gc);
    expect_same_picture(gc, &actual, &expected, 0);
    s2d_image_free(gc, &actual);
}

TEST(any_name_saves_and_loads) {
    mkdir("Мои рисунки", 0777);
    const char *const names[] = {"Мои рисунки/café 画像 🚀.png", "SHOUT.PNG", "wrong.jpg", "none", "100%s%n.png", "-"};
    for (size_t i = 0; i < COUNT(names); i++) {
        save_noise(gc, i, names[i]);
        expect_noise(gc, i, names[i]);
    }
}

TEST(a_path_that_is_no_file_is_reported) {
    assert_null(s2d_image_load(gc, "missing%n.png").pixels);
    expect_error(gc, S2D_ERROR_FILE, "\"missing%n.png\": No such file");
    assert_null(s2d_image_load(gc, ".").pixels);
    expect_error(gc, S2D_ERROR_FILE, "directory");
    save_noise(gc, 1, "missing/picture.png");
    expect_error(gc, S2D_ERROR_FILE, "folder does not exist");
    save_noise(gc, 1, ".");
    expect_error(gc, S2D_ERROR_FILE, "directory");
}

TEST(a_file_past_the_limit_is_not_read) {
    write_text_file("huge.png", "");
    assert_int_equal(truncate("huge.png", (1 << 30) + 1), 0);
    assert_null(s2d_image_load(gc, "huge.png").pixels);
    remove("huge.png");
    expect_error(gc, S2D_ERROR_LIMIT, "1073741824 bytes");
}

TEST(an_image_past_the_limit_is_not_saved) {
    s2d_color pixel = RED;
    assert_false(s2d_image_save_png(gc, &(s2d_image){16385, 16384, &pixel}, "huge.png"));
    expect_error(gc, S2D_ERROR_LIMIT, "16385x16384");
    assert_false(s2d_image_save_png(gc, &(s2d_image){0, -1, &pixel}, "empty.png"));
    expect_error(gc, S2D_ERROR_ARGUMENT, "0x-1");
}

/* A cap on the size of files stops a write part of the way, as a full disk does, and needs no privilege. */
TEST(a_write_that_runs_out_of_room_leaves_the_earlier_file) {
    save_noise(gc, 1, "kept.png");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    save_noise(gc, 2, "kept.png");
    setrlimit(RLIMIT_FSIZE, &usual);
    expect_error(gc, S2D_ERROR_FILE, "cannot write \"kept.png\"");
    expect_noise(gc, 1, "kept.png");
    glob_t leftovers;
    assert_int_equal(glob(".*.tmp", 0, NULL, &leftovers), GLOB_NOMATCH);
}

TEST(a_full_disk_is_named) {
    if (access("/dev/full", W_OK) != 0)
        skip();
    save_noise(gc, 1, "/dev/full");
    expect_error(gc, S2D_ERROR_FILE, "Free some space");
}

TEST(saving_over_a_file_keeps_its_permissions_and_links_to_it) {
    save_noise(gc, 1, "private.png");
    chmod("private.png", 0600);
    remove("link.png");
    assert_int_equal(symlink("private.png", "link.png"), 0);
    save_noise(gc, 2, "link.png");
    expect_noise(gc, 2, "private.png");
    struct stat status;
    assert_int_equal(stat("private.png", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_pipe_can_be_saved_to_and_loaded_from) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    save_noise(gc, 3, path);
    close(ends[1]);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    expect_noise(gc, 3, path);
    close(ends[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(any_name_saves_and_loads),
        ENTRY(a_path_that_is_no_file_is_reported),
        ENTRY(a_file_past_the_limit_is_not_read),
        ENTRY(an_image_past_the_limit_is_not_saved),
        ENTRY(a_write_that_runs_out_of_room_leaves_the_earlier_file),
        ENTRY(a_full_disk_is_named),
        ENTRY(saving_over_a_file_keeps_its_permissions_and_links_to_it),
        ENTRY(a_pipe_can_be_saved_to_and_loaded_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
