import logging
import os

import pytest

from bot.errors import SetupError
from bot.hosting.logs import OneLine
from bot.hosting.network import proxy_for, ssl_context
from bot.hosting.settings import Settings

PROXY = "http://proxy.invalid:3128"


@pytest.fixture
def environment(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)

    def use(variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return use


@pytest.mark.parametrize(
    ("variables", "url", "proxy"),
    [
        ({}, "https://chat.invalid", None),
        ({"HTTPS_PROXY": PROXY}, "https://chat.invalid", PROXY),
        ({"https_proxy": "proxy.invalid:3128"}, "wss://chat.invalid", PROXY),
        ({"ALL_PROXY": PROXY}, "https://chat.invalid", PROXY),
        ({"ALL_PROXY": "socks5://proxy.invalid", "HTTPS_PROXY": PROXY}, "https://a.invalid", PROXY),
        ({"HTTP_PROXY": PROXY}, "http://chat.invalid", PROXY),
        ({"HTTP_PROXY": PROXY}, "https://chat.invalid", None),
        ({"HTTPS_PROXY": PROXY, "no_proxy": "x, .chat.invalid"}, "https://api.chat.invalid", None),
        ({"ALL_PROXY": PROXY}, "http://127.0.0.1:8081", None),
        ({"ALL_PROXY": PROXY}, "http://[::1]:8081", None),
        ({"ALL_PROXY": PROXY}, "http://localhost:8081", None),
    ],
)
def test_the_usual_variables_choose_the_proxy(environment, variables, url, proxy):
    environment(variables)
    assert proxy_for(url) == proxy


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("socks5://me:hunter2@proxy.invalid:1080", "SOCKS is not supported"),
        ("http://me:hunter2/x@proxy.invalid", "should be like"),
        ("http://me:12#hunter2@proxy.invalid", "should be like"),
        ("ftp://me:hunter2@proxy.invalid", "should be like"),
    ],
)
def test_an_unusable_proxy_is_refused_without_its_password(environment, typed, cause):
    environment({"HTTPS_PROXY": typed})
    with pytest.raises(SetupError, match=f"HTTPS_PROXY: .*{cause}") as raised:
        proxy_for("https://chat.invalid")
    assert "hunter2" not in str(raised.value)


def test_a_proxys_password_never_reaches_the_log():
    text = "url='http://me:hunter2@proxy.invalid', 'Proxy-Authorization': 'Basic bWU6aHVudGVyMg=='"
    line = OneLine(Settings(_env_file=None)).format(logging.makeLogRecord({"msg": text}))
    assert line.endswith("//[hidden]@proxy.invalid', 'Proxy-Authorization': 'Basic [hidden]'")


def test_there_are_authorities_to_trust_where_the_system_has_none(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert len(ssl_context.__wrapped__().get_ca_certs()) > 50
