"""Installed code that misbehaves on import, hooks of odd sorts, and the order of early and late hooks."""

import importlib
import json
import os
import re
import subprocess
import sys

import pytest

from sixgun.api import Rules
from sixgun.core import Plugin, PluginFault, hookspecs

PRELUDE = """
import functools
def passing(function):
    @functools.wraps(function)
    def call(*args):
        return function(*args)
    return call
def helper(game, roll): ...
"""
IDLE = " would never run; define it with def"


@pytest.fixture
def package(write, tmp_path, monkeypatch):
    """Makes a plugin of a package, from the source of each of its modules."""

    def make(**modules):
        for name, source in modules.items():
            write(f"odd_package/{name}.py", f"from sixgun.core import *\n{source}")
        monkeypatch.syspath_prepend(tmp_path)
        return Plugin.of(importlib.import_module("odd_package"), "odd")

    yield make
    for name in [name for name in sys.modules if name.startswith("odd_package")]:
        del sys.modules[name]


def test_installed_code_that_prints_or_exits_on_import_stops_only_what_asks_for_it(write, tmp_path):
    entries = "[{}]\nloud = loud_{kind}{bot}\nquits = quits_{kind}{bot}\n"
    groups = {"plugin": "sixgun", "pack": "sixgun.packs", "bot": "sixgun.bots"}
    write("odd-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: odd\nVersion: 1\n")
    write(
        "odd-1.dist-info/entry_points.txt",
        "".join(entries.format(g, kind=k, bot=":Bot" * (k == "bot")) for k, g in groups.items()),
    )
    for kind in groups:
        write(f"loud_{kind}/__init__.py", f"print('a loud {kind}')\nclass Bot: ...")
        write(f"quits_{kind}/__init__.py", "import sys\nprint('bye')\nsys.exit(0)")
    write("loud_pack/pack.toml", 'name = "loud"')
    script = """if True:
        from sixgun.api import Rules, load, play
        from sixgun.cli import main
        from sixgun.core import PluginFault
        import json
        faults = [Rules().library.broken["quits"]]
        for ask in (Rules(add="quits").ruleset, lambda: play(load("main-street"), bots="quits")):
            try:
                ask()
            except PluginFault as fault:
                faults.append(str(fault))
        print(json.dumps(faults))
        main()
    """
    path = os.pathsep.join([str(tmp_path), *sys.path])
    command = [sys.executable, "-c", script, "list", "bots", "--json"]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": path}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    faults, bots = map(json.loads, done.stdout.split("\n", 1))
    assert [fault.rpartition("cannot be loaded: ")[2] for fault in faults] == ["SystemExit: 0"] * 3
    assert "Broken: SystemExit: 0" in str(bots)
    assert all(f"a loud {kind}" in done.stderr for kind in groups)


@pytest.mark.parametrize("raised", ["SystemExit", "GeneratorExit", "BaseException", "StopIteration"])
def test_a_plugin_file_that_exits_is_a_fault_and_its_output_is_on_standard_error(plugin, capsys, raised):
    with pytest.raises(PluginFault, match=f"plugin odd: .*cannot be loaded: {raised}: why"):
        plugin("odd", f"print('hello')\nraise {raised}('why')")
    assert capsys.readouterr() == ("", "hello\n")


def test_an_interrupt_during_an_import_is_not_the_fault_of_the_plugin(plugin):
    with pytest.raises(KeyboardInterrupt):
        plugin("odd", "raise KeyboardInterrupt")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("@hookimpl\nasync def adjust_roll(roll): ...", "adjust_roll: a hook cannot be async"),
        ("@hookimpl\nasync def offers(turn): yield", "offers: a hook cannot be async"),
        ("@hookimpl\n@passing\nasync def adjust_roll(roll): ...", "adjust_roll: a hook cannot be async"),
        ("@on(Moved)\nasync def hear(game, event): ...", "hear: a hook cannot be async"),
        ("@hookimpl\n@passing\ndef adjust_roll(roll): yield", "adjust_roll: this hook cannot be a generator"),
        ("@on(Moved)\ndef hear(game, event): yield", "hear: this hook cannot be a generator"),
        ("@on(Moved)\ndef hear(event, game): ...", "hear: an @on listener takes (game, event)"),
        ("@hookimpl(wrapper=True)\ndef offers(): ...", "offers: a wrapper must yield"),
        ("@hookimpl(hookwrapper=True)\ndef offers(): ...", "offers: a wrapper must yield"),
        ("@hookimpl(wrapper=True, hookwrapper=True)\ndef offers(): yield", "offers: a wrapper must yield"),
        ("adjust_roll = helper", "adjust_roll" + IDLE),
        ("adjust_roll = hookimpl(helper)", "helper: unknown hook"),
        ("@hookimpl\ndef review_roll(roll): ...\nadjust_roll = review_roll", "adjust_roll" + IDLE),
        ("adjust_roll = functools.partial(helper)", "adjust_roll" + IDLE),
        ("adjust_roll = hookimpl(functools.partial(helper))", "adjust_roll" + IDLE),
        ("hear = on(Moved)(functools.partial(helper))", "hear" + IDLE),
        ("@hookimpl\n@functools.cache\ndef reach(weapon): ...", "reach" + IDLE),
        ("@(lambda f: lambda roll: f(roll))\n@hookimpl\ndef adjust_roll(roll): ...", "adjust_roll" + IDLE),
        ("class A:\n @hookimpl\n def adjust_roll(self, roll): ...", "A.adjust_roll" + IDLE),
        ("class A:\n @staticmethod\n @on(Moved)\n def hear(game, event): ...", "A.hear" + IDLE),
        ("class a:\n @hookimpl\n def adjust_roll(self, roll): ...\na = a()", "a.adjust_roll" + IDLE),
    ],
)
def test_a_hook_that_would_not_run_is_refused_by_name(plugin, source, cause):
    with pytest.raises(PluginFault, match=f"plugin odd: {re.escape(cause)}"):
        Rules(plugins=[plugin("odd", PRELUDE + source)]).ruleset()


def test_only_hooks_whose_answer_is_iterable_may_be_generators(plugin):
    refused = set()
    specs = {name: spec for name, spec in vars(hookspecs).items() if hasattr(spec, "sixgun_spec")}
    for name in specs:
        try:
            Rules(plugins=[plugin("odd", f"@hookimpl\ndef {name}(): yield")]).ruleset()
        except PluginFault:
            refused.add(name)
    assert specs.keys() - refused == {
        "offers",
        "reactions",
        "goals",
        "label_figure",
        "calls",
        "components",
        "stakes",
        "attacks_for_odds",
    }


HELLO = "@on(GameStarted)\ndef hello(game, event): game.say('hello')\n"


@pytest.mark.parametrize(
    ("top", "name"), [("from . import rules", "rules.hello"), ("from .rules import hello", "rules.hello")]
)
def test_a_hook_in_a_module_that_the_manifest_omits_is_refused(package, top, name):
    with pytest.raises(PluginFault, match=name + IDLE):
        Rules(plugins=[package(__init__=top, rules=HELLO)]).ruleset()


@pytest.mark.parametrize(
    "top",
    [
        "from . import rules\nfrom .rules import hello\nMANIFEST = Manifest(name='odd', modules=(rules,))",
        "from .rules import hello\n@hookimpl\ndef on_event(game, event): hello(game, event)",
        "from . import rules\n@hookimpl\ndef on_event(game, event): rules.hello(game, event)",
        "from sixgun.plugins.dynamite.blast import adjust_harm\n" + HELLO,
        HELLO + "again = hello",
        PRELUDE + "@passing\n" + HELLO,
        PRELUDE + "reach = functools.partial(str, 'hello')\n" + HELLO.replace("'hello'", "reach()"),
        "def make(kind):\n @on(kind)\n def hear(game, event): game.say('hello')\n return hear\n"
        "one, two = make(GameStarted), make(Moved)",
    ],
)
def test_harmless_imports_aliases_and_decorators_run_once(scene, package, top):
    assert scene(plugins=[package(__init__=top, rules=HELLO)]).text.count("hello") == 1


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize("declared", ["before", "after", "needs"])
@pytest.mark.parametrize("names", ["ab", "ba"])
@pytest.mark.parametrize("when", ["tryfirst", "trylast"])
def test_early_and_late_hooks_keep_declared_and_source_order(scene, plugin, when, names, declared, wrapped):
    def source(name, other, declares):
        listener = "@hookimpl(specname='on_event', {}=True)\n@on(GameStarted)\n"
        listener += "def {}(game, event): game.say('<{}>')\n"
        manifest = f"MANIFEST = Manifest(name='{name}', {declared}=('{other}',))\n" * declares
        return manifest + listener.format(when, "z", f"{name}1") + listener.format(when, "y", f"{name}2")

    one, two = names
    plugins = [
        plugin(one, source(one, two, declared == "before")),
        plugin(two, source(two, one, declared != "before")),
        plugin("plain", HELLO.replace("'hello'", "'<plain>'")),
        plugin("wraps", "@hookimpl(wrapper=True)\ndef on_event():\n return (yield)" * wrapped),
    ]
    marked = [f"{one}1", f"{one}2", f"{two}1", f"{two}2"]
    expected = [*marked, "plain"] if when == "tryfirst" else ["plain", *marked]
    assert re.findall("<(.*)>", scene(plugins=plugins).text) == expected


def test_the_late_rules_on_harm_run_skills_first_and_critters_last():
    """A blast dazes even a figure with True grit, and does not knock a snake down."""
    ruleset = Rules("cow-town", add="critters").ruleset()
    late = ruleset.hooks._manager.hook.adjust_harm.get_hookimpls()[::-1]
    names = [impl.plugin_name.partition(":")[0] for impl in late if impl.trylast]
    assert names == ["skills", "hiding", "dynamite", "critters"]
