"""The workflow that `new` writes must run on a pull request from a fork."""

import pytest
import yaml

from pnpress.scaffold.workflow import address_from, workflow


def test_it_names_its_install_address_and_needs_nothing_that_a_fork_lacks():
    text = workflow("git+https://example.org/pnpress").decode()
    flow = yaml.safe_load(text)
    assert flow["env"] == {"PNPRESS": "git+https://example.org/pnpress"}
    assert ("${{" in text, flow["permissions"]) == (False, {"contents": "read"})
    assert [step["uses"] for step in flow["jobs"]["kit"]["steps"] if "uses" in step] == [
        "actions/checkout@v5",
        "actions/setup-python@v6",
        "actions/upload-artifact@v6",
    ]


@pytest.mark.parametrize(
    ("origin", "wanted"),
    [
        ("https://name:word@example.org/a/pnpress.git", "git+https://example.org/a/pnpress.git"),
        ("git@example.org:a/pnpress.git", "git+https://example.org/a/pnpress.git"),
        ("/home/a/pnpress", None),
    ],
)
def test_a_clone_is_followed_to_its_public_address(tmp_path, origin, wanted):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/config").write_text(f'[remote "origin"]\n\turl = {origin}\n')
    assert address_from({"url": tmp_path.as_uri(), "dir_info": {}}) == wanted


def test_an_install_from_git_is_pinned_to_its_commit():
    record = {"url": "https://example.org/pnpress", "vcs_info": {"vcs": "git", "commit_id": "ab12"}}
    assert address_from(record) == "git+https://example.org/pnpress@ab12"
