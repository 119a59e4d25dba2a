/* All the names are made up. */
#include "office/identity/likeness.h"
#include "support/check.h"

static bool same_name(const char *a, const char *b)
{
    struct name_keys one = name_keys(test_arena, a);
    struct name_keys other = name_keys(test_arena, b);
    bool same = false;
    for (size_t i = 0; i < one.count; i++)
        for (size_t j = 0; j < other.count; j++)
            same |= one.items[i] == other.items[j];
    return same;
}

static enum likeness likeness(const char *a, const char *b)
{
    struct name one = name_parse(test_arena, a);
    struct name other = name_parse(test_arena, b);
    assert_int_equal(name_likeness(&one, &other), name_likeness(&other, &one));
    return name_likeness(&one, &other);
}

static bool strangers(const char *a, const char *b)
{
    struct name one = name_parse(test_arena, a);
    struct name other = name_parse(test_arena, b);
    return names_are_strangers(&one, &other);
}

static enum name_fit fit(const char *part, const char *whole)
{
    struct name one = name_parse(test_arena, part);
    struct name other = name_parse(test_arena, whole);
    return name_fit(test_arena, &one, &other);
}

TEST(case_accents_punctuation_and_order_leave_a_name_the_same)
{
    assert_true(same_name("Δήμου, Άννα", "ΑΝΝΑ ΔΗΜΟΥ"));
    assert_true(same_name("Søndergård, Łukasz", "lukasz sondergard"));
    assert_true(same_name("O'Tuama, Seán", "Sean O Tuama"));
    assert_true(same_name("O’Tuama, Seán", "OTuama, Sean"));
    assert_true(same_name("Lun, Xiao-Mei", "Lun Xiaomei"));
    assert_false(same_name("Dimou, Anna", "Dimou, Ana"));
    assert_false(same_name("Team 1 Board 2", "Team 2 Board 1"));
    assert_false(same_name("???", "!!!"));
}

TEST(a_slip_an_initial_or_a_missing_word_is_a_near_match)
{
    assert_int_equal(likeness("Karalis, Petros", "Karlais, Petros"), LIKENESS_SLIP);
    assert_int_equal(likeness("Karalis, Petros", "Petros Karalos"), LIKENESS_SLIP);
    assert_int_equal(likeness("Karalis, Christos", "Karalis,C"), LIKENESS_INITIAL);
    assert_int_equal(likeness("Karalis, Petros Ioannis", "Karalis, Petros"), LIKENESS_FEWER_WORDS);
    assert_int_equal(likeness("Müllner, Jürgen", "Muellner, Juergen"), LIKENESS_SPELLING);
    assert_int_equal(likeness("Van der Hoek, Jan", "Vanderhoek, Jan"), LIKENESS_SPELLING);
}

TEST(greek_and_cyrillic_names_are_like_their_latin_forms)
{
    static const char *const pairs[][2] = {
        {"Χατζηδάκης, Ευάγγελος", "Hatzidakis, Evangelos"},
        {"Χατζηδάκης, Ευάγγελος", "Chatzidakis Evaggelos"},
        {"Μπουρνάζος, Γεώργιος", "Bournazos, Georgios"},
        {"Ντούκα, Αικατερίνη", "Douka, Ekaterini"},
        {"Щербаков, Евгений", "Shcherbakov, Yevgeny"},
        {"Жуковский, Алексей", "Zhukovsky, Alexey"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(likeness(pairs[i][0], pairs[i][1]), LIKENESS_SCRIPT);
    assert_int_equal(likeness("Ψαρράς, Θεόδωρος", "Psaras, T."), LIKENESS_SCRIPT_NEARLY);
    assert_int_equal(likeness("Ψαρράς, Γιώργος", "Psarras, Georgios"), LIKENESS_FAMILIAR);
}

TEST(relatives_and_numbered_names_are_not_near_matches)
{
    assert_int_equal(likeness("Karalis, Petros", "Karalis, Nikos"), LIKENESS_NONE);
    assert_int_equal(likeness("Karalis, Georgios", "Karali, Georgia"), LIKENESS_NONE);
    assert_int_equal(likeness("Lin, Anna", "Lindholm, Anna"), LIKENESS_NONE);
    assert_int_equal(likeness("Martin, J", "Jonsen, Martin"), LIKENESS_NONE);
    assert_int_equal(likeness("Player 1", "Player 11"), LIKENESS_NONE);
    assert_int_equal(likeness("Player", "Player 2"), LIKENESS_NONE);
    assert_int_equal(likeness("Test0001, Ann", "Test0002, Ann"), LIKENESS_NONE);
}

TEST(a_changed_surname_may_be_one_person_but_a_sibling_is_not)
{
    assert_false(strangers("Dimou, Anna", "Karali, Anna"));
    assert_false(strangers("Mary Birch", "Mary Cedar"));
    assert_false(strangers("Lun, Mei", "伦梅"));
    assert_true(strangers("Dimou, Anna", "Dimou, Petros"));
    assert_true(strangers("Dimou, Nina", "Dimou, Nikos"));
    assert_true(strangers("Anna Dimou", "Petros Dimou"));
    assert_true(strangers("Dimou, Anna", "Karalis, Petros"));
}

TEST(a_familiar_given_name_is_alike_in_each_language)
{
    static const char *const pairs[][2] = {
        {"Γκιώνης, Κωνσταντίνος", "Gionis, Kostas"},
        {"Dimou, Ioannis", "Giannis Dimou"},
        {"Birch, William", "Bill Birch"},
        {"Tarnov, Aleksandr", "Tarnov, Sasha"},
        {"Esche, Josef", "Esche, Sepp"},
        {"Olmo, Francisco", "Olmo, Paco"},
        {"Rowan, Pádraig", "Rowan, Paddy"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(likeness(pairs[i][0], pairs[i][1]), LIKENESS_FAMILIAR);
    assert_int_equal(likeness("Οικονομάκης, Αθανάσιος", "Economakis, Thanasis"),
                     LIKENESS_SCRIPT_NEARLY);
    assert_int_equal(likeness("Birch, Pat", "Birch, Cormac P"), LIKENESS_NONE);
    assert_int_equal(likeness("Birch, William", "Birch, Bob"), LIKENESS_NONE);
    assert_int_equal(likeness("William, Anna", "Bill, Anna"), LIKENESS_NONE);
}

TEST(a_word_must_be_long_enough_for_a_slip_or_to_be_a_cut_surname)
{
    assert_int_equal(likeness("Quill, Ada", "Quill, Ida"), LIKENESS_NONE);
    assert_int_equal(likeness("Quill, Adam", "Quill, Idam"), LIKENESS_SLIP);
    assert_int_equal(likeness("Κουιλ, Ζορμαν", "Kouil, Zurdan"), LIKENESS_NONE);
    assert_int_equal(likeness("Κουιλ, Ζορμανα", "Kouil, Zurdana"), LIKENESS_SCRIPT_NEARLY);
    assert_int_equal(likeness("Lindg, Marta", "Lindgrenova, Marta"), LIKENESS_NONE);
    assert_int_equal(likeness("Lindgr, Marta", "Lindgrenova, Marta"), LIKENESS_INITIAL);
}

TEST(each_word_of_a_search_needs_a_word_of_its_own)
{
    assert_int_equal(fit("p papad", "Papadakis, Petros"), FIT_AS_WRITTEN);
    assert_int_equal(fit("p papad", "Papadakis, Nikos"), FIT_NONE);
    assert_int_equal(fit("hatzi", "Χατζηδάκης, Νίκος"), FIT_AS_WRITTEN);
    assert_int_equal(fit("hatzi", "Chatzidakis, Nikos"), FIT_AS_WRITTEN);
    assert_int_equal(fit("fillip", "Philippou, Nikos"), FIT_BY_SOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_accents_punctuation_and_order_leave_a_name_the_same),
        cmocka_unit_test(a_slip_an_initial_or_a_missing_word_is_a_near_match),
        cmocka_unit_test(greek_and_cyrillic_names_are_like_their_latin_forms),
        cmocka_unit_test(relatives_and_numbered_names_are_not_near_matches),
        cmocka_unit_test(a_changed_surname_may_be_one_person_but_a_sibling_is_not),
        cmocka_unit_test(a_familiar_given_name_is_alike_in_each_language),
        cmocka_unit_test(a_word_must_be_long_enough_for_a_slip_or_to_be_a_cut_surname),
        cmocka_unit_test(each_word_of_a_search_needs_a_word_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
