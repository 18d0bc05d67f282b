"""How this machine reaches the platforms: through which proxy, trusting which certificates."""

import ssl
from functools import cache
from ipaddress import ip_address
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from yarl import URL

from bot.errors import Finding, SetupError


def proxy_for(url: str) -> str | None:
    """Return the proxy that the environment names for a URL. It may hold a password.

    Raises SetupError if that proxy cannot be used.
    """
    target, proxies = URL(url), getproxies()
    wanted = "https" if target.scheme in ("https", "wss") else "http"
    kind = wanted if wanted in proxies else "all"
    host = target.host or ""
    if kind not in proxies or _is_loopback(host) or proxy_bypass(f"{host}:{target.port}"):
        return None
    return _checked(proxies[kind].strip(), f"{kind.upper()}_PROXY")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _checked(typed: str, variable: str) -> str:
    """The errors do not quote what was typed, which may hold a password."""
    try:
        proxy = URL(typed if "://" in typed else f"http://{typed}")
    except ValueError:
        proxy = URL()
    if proxy.scheme.startswith("socks"):
        raise SetupError(f"{variable}: SOCKS is not supported; set HTTPS_PROXY to an HTTP proxy")
    is_bare = proxy.path == "/" and not (proxy.query_string or proxy.fragment)
    if not (proxy.scheme in ("http", "https") and proxy.host and is_bare):
        example = "http://host:port or http://user:password@host:port"
        raise SetupError(f"{variable}: it should be like {example}, with signs %-escaped")
    return str(proxy)


@cache
def ssl_context() -> ssl.SSLContext:
    """Trust the system's store or SSL_CERT_FILE, and certifi's, since macOS's may be empty."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def connection_fault(platform: str, error: BaseException | None) -> Finding | None:
    """Name the certificate or proxy failure that caused an error, if one did."""
    if error is None:
        return None
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        reason = getattr(error.certificate_error, "verify_message", error.certificate_error)
        return Finding(
            f"The certificate of {error.host}, on the way to {platform}, is not trusted ({reason})",
            "Check this machine's date. If your network has an authority of its own,"
            " set SSL_CERT_FILE to its certificate.",
        )
    remedy = "Check HTTPS_PROXY, with its user and password, or name the host in NO_PROXY."
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return Finding(f"The proxy at {error.host}:{error.port} cannot be reached", remedy)
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return Finding(f"The proxy refused to connect to {platform} ({error.status})", remedy)
    return connection_fault(platform, error.__cause__ or error.__context__)
