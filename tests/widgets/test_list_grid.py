"""Wherever a list is brought in, its grid shows the choices and changes them."""

from helpers import desk
from helpers.spreadsheets import xlsx
from helpers.tab import Tab

from wordgame import widgets

FRENCH = "French,English\nchien,hound\nmaison,house"


def choose(tab, control, value):
    return tab.do("read_again", value, source=control)


def spellings(tab):
    played = tab.panel.value.spellings
    return dict(zip(played.words, played.meanings, strict=True))


def upload(tab, data, action="upload_list", **fields):
    return tab.do(action, "term.xlsx", [data], **fields)


def pasted(text):
    return desk.paste(Tab(widgets.SpellingBoard(), {}), text)


def test_columns_are_swapped_both_taken_or_left():
    tab = pasted(FRENCH)
    assert spellings(tab) == {"chien": "hound", "maison": "house"}
    assert spellings(choose(tab, "column-1", "meanings")) == {"hound": "chien", "house": "maison"}
    assert list(spellings(choose(tab, "column-1", "words"))) == [
        "chien",
        "maison",
        "hound",
        "house",
    ]
    assert spellings(choose(tab, "column-2", "unused")) == {"chien": "", "maison": ""}


def test_the_first_row_and_the_separator():
    tab = pasted("Pets\nle chat\nle chien")
    assert list(spellings(tab.press("read_again", "row 2"))) == ["le chat", "le chien"]
    choose(choose(tab, "separator", "space"), "column-1", "unused")
    assert list(spellings(tab)) == ["chat", "chien"]
    assert (
        "only column"
        in choose(choose(pasted("owl\ngym"), "separator", "tab"), "column-1", "unused").said
    )


def test_a_refused_sheet_leaves_the_list_and_another_sheet_can_be_chosen():
    tab = upload(pasted("owl\ngym"), xlsx([["Marks 2027"]], [["knee"], ["sign"]]))
    assert ("not in use" in tab.text, list(spellings(tab))) == (True, ["owl", "gym"])
    choose(tab, "sheet", "Week 2")
    assert ("not in use" in tab.text, list(spellings(tab))) == (False, ["knee", "sign"])
    assert list(spellings(tab.do("earlier_list"))) == ["owl", "gym"]


def test_a_list_that_was_edited_is_not_read_again():
    tab = pasted(FRENCH).do("edit_line", "chiot", source="word-1")
    assert "has been edited" in choose(tab, "column-2", "words").said
    assert list(spellings(tab)) == ["chiot", "maison"]


def test_a_word_list_has_the_same_grid():
    tab = upload(Tab(widgets.WordPicker(), {}), xlsx([["cat", "gato"], ["dog", "perro"]]), "upload")
    assert ("no words" in tab.said, "not in use" in tab.text) == (True, True)
    choose(tab, "column-2", "words").do("use", "dictionary")
    assert list(tab.panel.lexicon) == ["GATO", "PERRO"]
    assert list(tab.press("read_again", "row 2").panel.lexicon) == ["PERRO"]


def handed_out(teacher):
    return Tab(widgets.SpellingBoard(), {}, code=desk.links(teacher)[0])


def test_a_file_wins_over_text_that_was_left_in_the_box_before_it():
    teacher = desk.desk({}).do("kind", "spelling").do("draft", pasted="owl\ngym")
    upload(teacher, xlsx([["knee"], ["sign"]]), pasted="owl\ngym")
    assert teacher.panel.view["effects"]["fill"]["pasted"] == ""
    assert list(spellings(handed_out(desk.make(teacher, "spelling")))) == ["knee", "sign"]
    assert teacher.do("undo").panel.view["effects"]["fill"]["pasted"] == "owl\ngym"


def test_the_other_games_get_the_list_on_show_and_name_it_by_its_words():
    picker = widgets.WordPicker()
    teacher = desk.paste(Tab(widgets.TeachersDesk(picker), {}).do("kind", "spelling"), "knee\nsign")
    teacher.do("draw_from_spellings", pasted="Word,Meaning\nowl,a bird\nspelling,\nfriend,")
    assert picker.lexicon.common(8) == ["SPELLING"]
    assert picker.lexicon.common(4) == []
    desk.paste(teacher, "blast\nsassy").do("kind", "rounds")
    assert "Words from owl, spelling, friend" in teacher.text


def test_marks_are_ticked_to_be_ignored_and_the_alphabet_is_kept():
    storage = {}
    tab = Tab(widgets.WordPicker(), storage).do("paste", list="árbol\nsueño\nperro")
    assert list(tab.panel.lexicon) == ["ÁRBOL", "PERRO", "SUEÑO"]
    tab.do("ignore_marks", source="mark-Á", **{"mark-Á": "on"})
    assert list(Tab(widgets.WordPicker(), storage).panel.lexicon) == ["ARBOL", "PERRO", "SUEÑO"]
    assert "SUENO" in list(tab.do("ignore_marks", source="all_marks", all_marks="on").panel.lexicon)
    assert "ÁRBOL" in list(tab.do("ignore_marks", source="all_marks").panel.lexicon)
