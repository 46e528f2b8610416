"""Finds and starts Firefox and WebKit. Selenium is given every path, so it never downloads anything."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.servers import running

# By the variable that can give its path: a program's names on PATH, and what to install.
PROGRAMS = {
    "FIREFOX": (("firefox", "firefox-esr"), "Firefox (Debian: firefox-esr)"),
    "GECKODRIVER": (("geckodriver",), "geckodriver (conda-forge: geckodriver)"),
    "WEBKITWEBDRIVER": (("WebKitWebDriver",), "WebKitWebDriver (Debian: webkit2gtk-driver)"),
    "XVFB": (("Xvfb",), "Xvfb (Debian: xvfb)"),
}


def find(variable):
    usual_names, package = PROGRAMS[variable]
    names = [os.environ[variable]] if os.environ.get(variable) else usual_names
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.exit(f"{names[0]} was not found: install {package}, or set {variable} to its path.", returncode=1)
    return path


def through(proxy_address):
    return Proxy({"proxyType": "manual", "httpProxy": proxy_address, "sslProxy": proxy_address})


@contextmanager
def firefox(proxy_address, downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("FIREFOX")
    options.proxy = through(proxy_address)
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)  # 2 means the folder named below.
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(find("GECKODRIVER"))) as driver:
        yield driver


@contextmanager
def webkit(proxy_address, _downloads):
    options = webdriver.WebKitGTKOptions()
    options.proxy = through(proxy_address)
    program = find("WEBKITWEBDRIVER")
    with display() as environment:
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def display():
    """An environment with a screen, since WebKit cannot run without one."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield dict(os.environ)
        return
    # Xvfb picks a free display, and prints its number once it is ready.
    command = [find("XVFB"), "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, text=True) as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield os.environ | {"DISPLAY": f":{number}"}


BROWSERS = {"firefox": firefox, "webkit": webkit}
