"""The hook that skills adds, implemented by an outsider's plugin."""


def test_skill_list__gives_a_figure_a_list_of_its_own(scene, plugin):
    clerks = plugin(
        "clerks",
        """
        @hookimpl
        def skill_list(figure, common):
            return [skill for skill in common if skill == "yellow"] if figure.class_ == "citizen" else None
        """,
    )
    s = scene(add=["skills"], plugins=[clerks], attacker="citizen roll_skills=3", target="roll_skills=3")
    assert s.attacker.traits == ["yellow", "yellow"]
    assert len(s.target.traits) == 3
