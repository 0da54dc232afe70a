"""A pytest plugin that writes the same events as the JavaScript instruments."""

import json
import os
import sys

import pytest

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "settings.json"), encoding="utf-8") as file:
    SETTINGS = json.load(file)
ONLY = SETTINGS["only"] and {os.path.join(SETTINGS["root"], path) for path in SETTINGS["only"]["files"]}
# Held from the start, since tests patch `open` and `os`.
EVENTS = os.open(SETTINGS["events"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
RUN = os.urandom(8).hex()


def emit(event, write=os.write, dumps=json.dumps, **fields):
    write(EVENTS, (dumps(dict(fields, event=event, run=RUN)) + "\n").encode())


class Narrower:
    def pytest_ignore_collect(self, collection_path):
        path = str(collection_path)
        if os.path.isfile(path) and path not in ONLY and os.path.basename(path) != "__init__.py":
            return True

    def pytest_collection_modifyitems(self, items):
        titles = SETTINGS["only"].get("titles")
        if titles:
            items[:] = [item for item in items if item.name.partition("[")[0] in titles]

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session):
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


class Reporter:
    def __init__(self, root):
        self.root = root
        self.outcomes = {}

    def place(self, nodeid):
        path, _, name = nodeid.partition("::")
        return {"file": self.root + "/" + path, "name": name.replace("::", " > ")}

    def pytest_collectreport(self, report):
        if report.failed:
            emit("error", file=self.place(report.nodeid)["file"], message=report.longreprtext[-4000:])

    def pytest_runtest_logstart(self, nodeid):
        emit("start", **self.place(nodeid))

    def pytest_runtest_logreport(self, report):
        status, message = self.outcomes.get(report.nodeid, ("skipped", ""))
        if report.failed:
            crash = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
            status, message = "failed", message or crash[:2000] + "\n" + report.longreprtext[-2000:]
        elif report.when == "call" and report.passed and status != "failed":
            status = "flaky" if getattr(report, "rerun", 0) else "passed"
        self.outcomes[report.nodeid] = (status, message)

    def pytest_runtest_logfinish(self, nodeid):
        status, message = self.outcomes.pop(nodeid, ("skipped", ""))
        emit("result", status=status, message=message, **self.place(nodeid))

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session):
        for name in SETTINGS["packages"]:
            origin = getattr(sys.modules.get(name), "__file__", None)
            if origin:
                emit("import", name=name, file=os.path.realpath(origin))
        emit("end")


def pytest_configure(config):
    if not os.environ.get("PYTEST_PLUGINS"):
        return
    if not hasattr(config, "workerinput"):
        emit("begin", runner="pytest")
        config.pluginmanager.register(Reporter(str(config.rootdir)))
    if ONLY and int(pytest.__version__.split(".")[0]) >= 7:
        config.pluginmanager.register(Narrower())


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop():
    # Any workers have started by now. A pytest that a test starts is not to report here.
    os.environ.pop("PYTEST_PLUGINS", None)
