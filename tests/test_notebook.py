"""Notebooks run by a real kernel, and shown in a real browser."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
import reference
from user_programs import CPP, JAVA, C, source

from yut_dice import BOARD, Game, solve

pytestmark = pytest.mark.notebook

EXAMPLES = Path(__file__).parent.parent / "examples"
GAMES = [[5, 1, 2, 3, 4, 5, 5, 3, 2, 4], [5] * 10]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def need(module):
    return pytest.importorskip(module, reason="pip install --group test-notebook")


def execute(notebook, folder):
    need("nbclient").NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    return notebook


def notebook_of(*cells):
    v4 = need("nbformat").v4
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    return v4.new_notebook(cells=[v4.new_code_cell(cell) for cell in cells], metadata=kernel)


@pytest.fixture(scope="module")
def two_plays(tmp_path_factory):
    cells = [f"import yut_dice\nyut_dice.solve({dice})" for dice in GAMES]
    return execute(notebook_of(*cells), tmp_path_factory.mktemp("kernel"))


@pytest.fixture
def page():
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    if not found:
        pytest.skip("install Chromium (Debian: apt install chromium), and put it on PATH")
    with need("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET).new_page()


def show_exported(page, notebook):
    page.route("**/*", lambda request: request.abort())
    page.set_content(need("nbconvert").HTMLExporter().from_notebook_node(notebook)[0])


def drawn(stepper):
    """For each visible piece: its number, and the square that it colours or stands next to."""
    found = stepper.evaluate("""form => {
        const centre = shape => {
            const box = shape.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        };
        const squares = [...form.querySelectorAll('svg > g[stroke] > circle')].map(centre);
        const visible = [...form.querySelectorAll('.yd-piece')].filter(g => g.getBBox().width);
        return visible.filter(g => getComputedStyle(g.parentNode).display != 'none').map(piece => {
            const [x, y] = centre(piece.querySelector('circle'));
            const inRow = squares.findLastIndex(([a, b]) => Math.abs(b - y) < 1 && a < x);
            const on = squares.findIndex(([a, b]) => Math.hypot(a - x, b - y) < 1);
            return [piece.lastChild.textContent, on < 0 ? inRow : on];
        });
    }""")
    assert [number for number, _ in found] == list("0123")
    return tuple(BOARD[index].name for _, index in found)


def positions(dice):
    history = [reference.OPENING]
    for die, piece in zip(dice, reference.best(dice)[1], strict=True):
        history.append(reference.moved(history[-1], piece, die))
    return history


def test_two_steppers_step_apart_by_click_and_by_key(page, two_plays):
    show_exported(page, two_plays)
    first, second = page.locator(".yd-live").all()
    wanted = [positions(dice) for dice in GAMES]
    for turn in range(11):
        first.locator("label").nth(turn).click()
        assert (drawn(first), drawn(second)) == (wanted[0][turn], wanted[1][1])
    second.locator("label").first.click()
    for turn in range(1, 11):
        page.keyboard.press("ArrowRight")
        assert (drawn(first), drawn(second)) == (wanted[0][10], wanted[1][turn])
        assert second.locator(".yd-caption").inner_text().startswith(f"Turn {turn}:")
    page.keyboard.press("ArrowLeft")
    assert drawn(second) == wanted[1][9]
    assert not page.locator(".yd-still").first.is_visible()


def test_a_narrow_page_does_not_scroll_sideways(page):
    page.set_viewport_size({"width": 400, "height": 800})
    for value in (BOARD, solve(GAMES[0]), Game(GAMES[0]).move(0).move(0)):
        page.set_content(value.to_html())
        overflow = "box => box.scrollWidth - box.clientWidth"
        assert [page.locator(box).evaluate(overflow) for box in ("html", ".yd-side")] == [0, 0]


@pytest.fixture
def lab(tmp_path):
    """The address of a JupyterLab of our own, on loopback, that serves `tmp_path`."""
    need("jupyterlab")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = os.urandom(16).hex()
    homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    env = {**os.environ, **dict.fromkeys(homes, str(tmp_path / "home")), "JUPYTER_TOKEN": token}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"]
    command += ["--ip=127.0.0.1", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdin=subprocess.DEVNULL) as server:
        try:
            while not any((tmp_path / "home").glob("jpserver-*.html")) and server.poll() is None:
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/lab/tree/{{}}?token={token}"
        finally:
            server.terminate()


def test_jupyterlab_untrusted_and_then_run(page, lab, two_plays, tmp_path):
    need("nbformat").write(two_plays, tmp_path / "plays.ipynb")
    page.set_default_timeout(90_000)
    page.set_viewport_size({"width": 1400, "height": 2400})
    page.goto(lab.format("plays.ipynb"))
    output = page.locator(".jp-OutputArea-output").first
    output.locator("img").wait_for()
    assert output.locator("img").evaluate("img => img.decode().then(() => img.width)") > 300
    assert output.locator("tbody tr").last.inner_text().split()[-1] == "214"
    assert output.locator("svg, input:visible").count() == 0

    page.get_by_text("| Idle").wait_for()
    page.locator(".cm-content").first.click()
    page.keyboard.press("Control+Enter")
    stepper = output.locator(".yd-live:visible")
    stepper.locator("label").nth(4).click()
    for turn, key in [(5, "ArrowRight"), (6, "ArrowRight"), (5, "ArrowLeft")]:
        page.keyboard.press(key)
        assert drawn(stepper) == positions(GAMES[0])[turn]


def shown(cell):
    return cell.outputs[-1].data


def test_the_tour_runs():
    tour = execute(need("nbformat").read(EXAMPLES / "tour.ipynb", 4), EXAMPLES)
    outputs = [output.get("data", {}) for cell in tour.cells for output in cell.get("outputs", [])]
    assert all(
        output.get("name") != "stderr" for c in tour.cells for output in c.get("outputs", [])
    )
    assert sum("image/png" in data for data in outputs) == 2
    assert sum("Wrong answer" in data.get("text/html", "") for data in outputs) == 2


def test_the_progress_bar_comes_and_goes(tmp_path):
    notebook = notebook_of(
        "import time, yut_dice\n"
        "yut_dice.check(lambda dice: time.sleep(0.03) or yut_dice.max_score(dice)).passed"
    )
    outputs = execute(notebook, tmp_path).cells[0].outputs
    assert [output.data["text/plain"] for output in outputs] == ["", "True"]


def test_a_report_opens_on_the_offending_turn(page, tmp_path):
    cell = "%%yut_check\n" + (EXAMPLES / "wrong_solution.py").read_text("utf-8")
    show_exported(page, execute(notebook_of("%load_ext yut_dice", cell), tmp_path))
    turn = page.locator("input:checked").get_attribute("value")
    assert turn != "1"
    assert f"on turn {turn}:" in page.locator(".yd-words").inner_text()


@pytest.mark.compiler("g++")
@pytest.mark.compiler("javac")
def test_the_magic_in_other_languages(tmp_path):
    languages = {"cpp": CPP, "c": C, "java --lang ko": JAVA}
    cells = [f"%%yut_check {name}\n{source(program)}" for name, program in languages.items()]
    _, *checked = execute(notebook_of("%load_ext yut_dice", *cells), tmp_path).cells
    assert all("'passed'" in shown(cell)["text/plain"] for cell in checked)
    assert "통과" in shown(checked[-1])["text/html"]
