"""What a plugin keeps in its module, beside its hooks."""

from sixgun.api import Rules, load, play


def test_a_lazy_proxy_in_a_plugin_s_module_does_not_stop_its_hooks(plugin):
    source = """
        class Lazy:
            def __getattr__(self, name):
                raise RuntimeError("not set up yet")

        settings = Lazy()
        HEARD = []

        @on(GameStarted)
        def hear(game, event):
            HEARD.append(event.type)
    """
    lazy = plugin("lazy", source)
    play(load("duel", Rules(plugins=[lazy])), seed=1)
    assert len(lazy.module.HEARD) == 1
