"""WebKitGTK under Selenium: Safari's engine, though not an iPhone."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
IS_INSTALLED = bool(DRIVER and BROWSER and shutil.which("Xvfb"))


@contextmanager
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    options = WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    options.add_argument("--automation")
    with display() as name:
        settings = {"DISPLAY": name, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
        service = WebKitGTKService(DRIVER, env=os.environ | settings)
        with WebKitGTK(options, service) as driver:
            driver.set_window_size(390, 800)
            yield Page(driver)


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        """Tries again while an element is missing, covered or replaced."""
        waiting = WebDriverWait(self.driver, 60, 0.05, [WebDriverException])
        return waiting.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def has(self, selector):
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def click(self, selector):
        self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).click() or True)

    def open(self, url, preferences, blank="healthz"):
        self.driver.get(f"{url}/{blank}")
        self.driver.execute_script(
            "localStorage['kemonoke:preferences'] = JSON.stringify(arguments[0])", preferences
        )
        self.driver.get(f"{url}/")
        self.watch_for_faults()

    def watch_for_faults(self):
        self.driver.execute_script(
            "window.faults = []; addEventListener('error', (e) => faults.push(e.message));"
            "addEventListener('unhandledrejection', (e) => faults.push(String(e.reason)))"
        )

    def open_room(self, url, game, preferences):
        """Returns its code and the host's token."""
        self.open(url, preferences)
        self.find("[name=name]").send_keys("Aoi")
        self.click(f".cover.{game} .primary")
        code = self.find(".invitation .code").text
        rooms = self.driver.execute_script("return JSON.parse(localStorage['kemonoke:rooms'])")
        return code, next(room["tokens"][0] for room in rooms if room["room"] == code)

    def faults(self):
        return self.driver.execute_script("return faults")

    def fits(self):
        return self.driver.execute_script("return document.body.scrollWidth <= innerWidth")
