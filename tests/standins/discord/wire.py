"""The stand-in's records, as the JSON objects that Discord sends."""

from discord import Permissions

from tests.standins.discord.limits import KINDS, VOICES, media_of

_WHEN = "2026-01-01T00:00:00+00:00"
_MEMBER, _ADMIN = Permissions.text().value & ~Permissions.elevated().value, Permissions.all().value


def user(person, **more):
    return {
        "id": str(person.id),
        "username": f"user{person.id % 10_000}",
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        **more,
    }


def member(person, **more):
    return {"user": user(person), "roles": [], "joined_at": _WHEN, "flags": 0, **more}


def installing(*scopes):
    """The portal's Installation page, which the Add App button follows."""
    return {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}}


def application(bot, **settings):
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(bot),
        "verify_key": "",
        "integration_types_config": installing("applications.commands", "bot"),
        "flags": 0,
        **settings,
    }


def channel(place):
    if place.guild is None:
        kind, people = (1, [place.chat.owner]) if place.chat.owner else (3, [])
        return {"id": str(place.id), "type": kind, "recipients": [*map(user, people)]}
    common = {"id": str(place.id), "guild_id": str(place.guild.id), "name": "cards"}
    if place.chat.thread is None:
        voice = {"bitrate": 64_000, "user_limit": 0} if place.kind in VOICES else {}
        return common | voice | {"type": KINDS[place.kind], "position": 0}
    return common | {
        "type": KINDS[place.kind],
        "parent_id": str(place.chat.id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _WHEN,
        },
    }


def guild(server, bot, *, joining=False):
    places = [place for place in server.channels if not place.deleted and place.has_bot]
    everyone = {"id": str(server.id), "name": "@everyone", "permissions": server.permissions.value}
    return {
        "id": str(server.id),
        "name": "Friends",
        "member_count": len(server.members) + 1,
        "roles": [everyone],
        "members": [member(bot)],
        "channels": [channel(place) for place in places if not place.chat.thread],
        "threads": [channel(place) for place in places if place.chat.thread],
        "system_channel_id": str(server.channels[0].id),
    } | ({} if joining else {"unavailable": False})


def message(key, place, author, **fields):
    return {
        "id": str(key),
        "channel_id": str(place.id),
        "author": author,
        "type": 0,
        "content": "",
        "timestamp": _WHEN,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "embeds": [],
        "attachments": [],
        **fields,
    }


def post(stored, bot):
    """A file that a component shows is left out of `attachments`, as Discord leaves it out."""
    for media in media_of(stored.components):
        media.setdefault("proxy_url", media["url"])
    optional = {"components": stored.components, "flags": stored.flags}
    fields = {"content": stored.content} | {key: each for key, each in optional.items() if each}
    return message(stored.id, stored.channel, user(bot, bot=True), **fields)


def interaction(asked, data, bot):
    place, server = asked.channel, asked.channel.guild
    payload = {
        "id": str(asked.id),
        "application_id": str(bot.id),
        "type": 3 if asked.pressed else 2,
        "token": asked.token,
        "version": 1,
        "data": data,
        "channel": channel(place),
        "channel_id": str(place.id),
        "locale": "en-US",  # there is no Arabic one
        "attachment_size_limit": 10 << 20,
    }
    if asked.pressed:
        payload["message"] = post(asked.pressed, bot)
    if server is None:
        context = 1 if place.chat.owner else 2
        return payload | {"context": context, "user": user(asked.user), "app_permissions": "442368"}
    rights = _ADMIN if asked.user in server.admins else _MEMBER
    return payload | {
        "context": 0,
        "guild_id": str(server.id),
        "member": member(asked.user, permissions=str(rights)),
        "app_permissions": str(server.permissions.value),
    }
