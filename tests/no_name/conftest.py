import pytest


@pytest.fixture
def unseen(plugin):
    """The keys of a scene in which the figures tagged `unseen` are concealed from the other sides."""
    source = """
        @hookimpl
        def conceals(figure):
            return "unseen" in figure.tags
        """
    return {"plugins": [plugin("unseen", source)], "add": ["unseen"]}
