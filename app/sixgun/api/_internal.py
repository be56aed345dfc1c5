"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from sixgun.bots._internal import DEFAULT_BOT, STYLES

from ._describing.command_line import command_line
from ._describing.counting import counted
from ._describing.differences import differences_from, has_rules_of_its_own
from ._describing.marks import LEGEND, misplaced_mark
from ._describing.mix_name import option_settings
from ._describing.play_sheet import check_sheet, play_sheet
from ._describing.rule_text import ROW_SECTIONS, Key, PluginText, format_value, key_label, shared_numbers
from ._describing.rulebook import rulebook_for
from ._describing.schema.files import file_schema
from ._describing.schema.spelling import in_schema_spelling
from ._loading.figure_words import figure_keys, known_words, split_words
from ._loading.file_kinds import Kind, kind_of
from ._loading.hook_names import hook_of
from ._loading.inspection import Inspection, Mistake, inspect
from ._loading.mistakes import MistakeFinder, Mistakes
from ._loading.rosters import is_campaign, load_campaign, promoters
from ._loading.setup import DEFAULT_VARIANT, RulesWithCatalog, make_ruleset, uninstalled_plugins
from ._playing.carried import Given, can_be_mended
from ._playing.cover_rulings import cover_locations, kinds_of_cover, pieces_of_cover
from ._playing.figure_labels import figure_labels
from ._playing.keyed import Keyed
from ._playing.match import bot_notes, events_of, seat
from ._playing.narration_layout import Page, Working
from ._playing.narrator import Narrator, replaces_a_line
from ._playing.records import play_over, resume_unrecorded
from ._playing.rulings import RULING, apply_ruling, effects_in_play, wound_locations
from ._playing.seeded import Seeded
from ._simulating.bot_game import bot_game, game_between
from ._simulating.interrupts import ctrl_c_deferred
from ._simulating.statistics import wilson
from ._simulating.worker_lifetime import end_workers

__all__ = [
    "DEFAULT_BOT",
    "DEFAULT_VARIANT",
    "LEGEND",
    "ROW_SECTIONS",
    "RULING",
    "STYLES",
    "Given",
    "Inspection",
    "Key",
    "Keyed",
    "Kind",
    "Mistake",
    "MistakeFinder",
    "Mistakes",
    "Narrator",
    "Page",
    "PluginText",
    "RulesWithCatalog",
    "Seeded",
    "Working",
    "apply_ruling",
    "bot_game",
    "bot_notes",
    "can_be_mended",
    "check_sheet",
    "command_line",
    "counted",
    "cover_locations",
    "ctrl_c_deferred",
    "differences_from",
    "effects_in_play",
    "end_workers",
    "events_of",
    "figure_keys",
    "figure_labels",
    "file_schema",
    "format_value",
    "game_between",
    "has_rules_of_its_own",
    "hook_of",
    "in_schema_spelling",
    "inspect",
    "is_campaign",
    "key_label",
    "kind_of",
    "kinds_of_cover",
    "known_words",
    "load_campaign",
    "make_ruleset",
    "misplaced_mark",
    "option_settings",
    "pieces_of_cover",
    "play_over",
    "play_sheet",
    "promoters",
    "replaces_a_line",
    "resume_unrecorded",
    "rulebook_for",
    "seat",
    "shared_numbers",
    "split_words",
    "uninstalled_plugins",
    "wilson",
    "wound_locations",
]
