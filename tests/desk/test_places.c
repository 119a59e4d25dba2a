/* Where the desk keeps books, and which folders it warns of. */
#include <stdlib.h>

#include "base/text.h"
#include "desk/places.h"
#include "support/scenario.h"

static const char *service_of(const char *path)
{
    assert_int_equal(shell("mkdir -p \"$(dirname '%s')\"", path).status, 0);
    return text_or(synchronising_service(path, test_arena), "none");
}

TEST(a_synchronised_folder_is_known_by_its_name)
{
    assert_string_equal(service_of("OneDrive - Federation/Chess/a.db"), "OneDrive");
    assert_string_equal(service_of("dropbox (Club)/a.db"), "Dropbox");
    assert_string_equal(service_of("My Drive/a.db"), "Google Drive");
    assert_string_equal(service_of("Dropboxes/a.db"), "none");
    assert_string_equal(service_of("OneDrive.db"), "none");
}

TEST(a_renamed_one_is_known_by_its_mark_its_variable_or_through_a_link)
{
    assert_int_equal(shell("mkdir -p Σύννεφο/.stfolder Work Dropbox; ln -s Dropbox in").status, 0);
    assert_string_equal(service_of("Σύννεφο/Σκάκι/a.db"), "Syncthing");
    assert_string_equal(service_of("in/a.db"), "Dropbox");
    assert_string_equal(service_of("Work/a.db"), "none");
    setenv("OneDriveCommercial", "Work", 1);
    assert_string_equal(service_of("Work/a.db"), "OneDrive");
    unsetenv("OneDriveCommercial");
}

TEST(new_books_go_in_documents_unless_that_is_synchronised)
{
    setenv("HOME", "home", 1);
    assert_int_equal(shell("mkdir -p home/Documents").status, 0);
    assert_string_equal(folder_for_books(test_arena), "home/Documents");
    assert_int_equal(shell("mkdir home/Documents/.stfolder").status, 0);
    assert_string_equal(folder_for_books(test_arena), "home");
}

TEST(the_last_book_is_remembered_while_it_is_there)
{
    setenv("XDG_CONFIG_HOME", "settings", 1);
    assert_null(last_book(test_arena));
    write_file("Βιβλίο.db", "");
    remember_book("Βιβλίο.db");
    assert_contains(last_book(test_arena), "/work/Βιβλίο.db");
    remove("Βιβλίο.db");
    assert_null(last_book(test_arena));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_synchronised_folder_is_known_by_its_name),
        SCENARIO(a_renamed_one_is_known_by_its_mark_its_variable_or_through_a_link),
        SCENARIO(new_books_go_in_documents_unless_that_is_synchronised),
        SCENARIO(the_last_book_is_remembered_while_it_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
