/* What posix/ and windows/ both promise. */
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#include "base/decoder.h"
#include "base/system.h"
#include "base/text.h"

static struct error err;
static const char *folder;

static int make_folder(void **state)
{
    (void)state;
    folder = system_make_private_folder(test_arena, &err);
    return !folder;
}

static struct path_list listed(void)
{
    struct path_list paths = {0};
    assert_true(system_list_folder(folder, &paths, test_arena, &err));
    return paths;
}

static int remove_folder(void **state)
{
    (void)state;
    struct path_list paths = listed();
    for (size_t i = 0; i < paths.count; i++)
        system_remove(paths.items[i]);
    return !system_remove(folder);
}

static const char *written(const char *name, const char *text)
{
    const char *path = system_path_in(folder, name, test_arena);
    struct new_file file;
    assert_true(new_file_open(&file, path, test_arena, &err));
    fputs(text, file.stream);
    assert_true(new_file_keep(&file, &err));
    return path;
}

TEST(a_file_is_replaced_whole_and_keeps_its_bytes)
{
    const char *path = written("Κατάλογος.csv", "old");
    struct new_file file;
    assert_true(new_file_open(&file, path, test_arena, &err));
    fputs("half", file.stream);
    new_file_discard(&file);
    assert_string_equal(read_whole_file(path, NULL), "old");
    written("Κατάλογος.csv", "a\nb\r\n\x1a.");
    assert_string_equal(read_whole_file(path, NULL), "a\nb\r\n\x1a.");
    assert_int_equal(system_path_info(path).size, 7);
    assert_int_equal(listed().count, 1);
}

TEST(a_copy_or_a_created_file_replaces_nothing)
{
    const char *path = system_path_in(folder, "copy", test_arena);
    struct new_file copy;
    assert_true(new_file_open_copy(&copy, path, written("original", ""), test_arena, &err));
    assert_true(system_replace(written("other", "came meanwhile"), path));
    assert_false(new_file_keep(&copy, &err));
    assert_contains(take_messages(&err.messages), "exists");
    assert_null(system_create(path));
    assert_string_equal(read_whole_file(path, NULL), "came meanwhile");
}

TEST(a_folder_is_listed_in_the_order_of_bytes)
{
    const char *const names[] = {"B", "_", "a", "Ω"};
    for (size_t i = COUNT_OF(names); i-- > 0;)
        written(names[i], "");
    struct path_list paths = listed();
    assert_int_equal(paths.count, COUNT_OF(names));
    for (size_t i = 0; i < paths.count; i++)
        assert_string_equal(system_file_name(paths.items[i]), names[i]);
}

TEST(a_file_is_known_by_any_path)
{
    const char *path = written("a", "");
    assert_true(system_same_file(path, FORMAT("%s/./a", folder)));
    assert_false(system_same_file(path, written("b", "")));
    assert_int_equal(system_path_info(FORMAT("%s/", folder)).kind, PATH_FOLDER);
    assert_int_equal(system_path_info(FORMAT("%s/c", folder)).kind, PATH_MISSING);
}

TEST(a_folder_has_one_lock_at_a_time)
{
    struct folder_lock *lock = system_lock_folder(folder, test_arena);
    assert_non_null(lock);
    assert_null(system_lock_folder(folder, test_arena));
    system_unlock(lock);
    lock = system_lock_folder(folder, test_arena);
    assert_non_null(lock);
    system_unlock(lock);
}

TEST(a_port_has_one_listener)
{
    struct listener first;
    struct listener second;
    assert_true(system_listen(0, &first, &err));
    assert_false(system_listen(first.port, &second, &err));
    assert_contains(take_messages(&err.messages), FORMAT("port %d", first.port));
}

TEST(a_memory_stream_gives_what_was_printed)
{
    struct memory_stream memory;
    fprintf(memory_stream_open(&memory), "%zu\n%s", (size_t)1 << 31, repeated("Ω\n", 50000));
    memory_stream_close(&memory);
    assert_string_equal(memory.bytes, FORMAT("2147483648\n%s", repeated("Ω\n", 50000)));
    assert_int_equal(memory.size, 11 + 3 * 50000);
    free(memory.bytes);
}

/* The bytes come one at a time, so that every character is cut. */
static const char *decoded(const char *encoding, const char *bytes, size_t size)
{
    char *text = NEW_ARRAY(test_arena, char, 100);
    struct decoding work = {.from = arena_copy(test_arena, bytes, size), .to = text, .room = 99};
    struct decoder *decoder = decoder_open(encoding);
    assert_non_null(decoder);
    for (size_t given = 1; given <= size; given++) {
        work.left++;
        work.last = given == size;
        assert_int_equal(decoder_run(decoder, &work), work.last);
    }
    decoder_close(decoder);
    return text;
}

#define DECODED(encoding, bytes) decoded(encoding, bytes, sizeof(bytes) - 1)

/* The bytes are from the Unicode Consortium's mapping tables. */
TEST(each_usual_encoding_is_decoded_under_its_usual_names)
{
    assert_string_equal(DECODED("windows-1253", "\xa2\xf9"), "Άω");
    assert_string_equal(DECODED("ISO-8859-7", "\xb6\xf9"), "Άω");
    assert_string_equal(DECODED("cp737", "\x80\xe0"), "Αω");
    assert_string_equal(DECODED("CP1251", "\xdf"), "Я");
    assert_string_equal(DECODED("koi8-r", "\xf1"), "Я");
    assert_string_equal(DECODED("latin1", "M\xfc"), "Mü");
    assert_string_equal(DECODED("cp850", "M\x81"), "Mü");
    assert_string_equal(DECODED("gbk", "\xcd\xf5."), "王.");
    assert_string_equal(DECODED("utf-16le", "\xa9\x03\x3d\xd8\x00\xde"), "Ω😀");
    assert_contains(DECODED("utf-16", "\xfe\xff\x03\xa9"), "Ω");
    assert_null(decoder_open("runes"));
}

TEST(a_byte_that_the_encoding_lacks_is_marked)
{
    assert_string_equal(DECODED("windows-1252", "x\x81y"), "x\xffy");
    assert_string_equal(DECODED("windows-1253", "x\xaay\xd2"), "x\xffy\xff");
    assert_string_equal(DECODED("ascii", "x\xe9"), "x\xff");
    assert_string_equal(DECODED("utf-8", "Ω\xce"), "Ω\xff");
    assert_string_equal(DECODED("utf-16le", "x\0y"), "x\xff");
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_file_is_replaced_whole_and_keeps_its_bytes),
        IN_A_FOLDER(a_copy_or_a_created_file_replaces_nothing),
        IN_A_FOLDER(a_folder_is_listed_in_the_order_of_bytes),
        IN_A_FOLDER(a_file_is_known_by_any_path),
        IN_A_FOLDER(a_folder_has_one_lock_at_a_time),
        cmocka_unit_test(a_port_has_one_listener),
        cmocka_unit_test(a_memory_stream_gives_what_was_printed),
        cmocka_unit_test(each_usual_encoding_is_decoded_under_its_usual_names),
        cmocka_unit_test(a_byte_that_the_encoding_lacks_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
