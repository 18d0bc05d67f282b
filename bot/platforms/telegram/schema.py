"""The parts of the Bot API's objects that Majlis reads and writes."""

from typing import NotRequired

from telegram import InputFile
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12


class User(TypedDict):
    id: int
    first_name: str
    language_code: NotRequired[str]


class Chat(TypedDict):
    id: int
    type: str
    title: NotRequired[str]
    is_forum: NotRequired[bool]


class Button(TypedDict, total=False):
    text: str
    callback_data: str
    url: str
    style: str


class Keyboard(TypedDict):
    inline_keyboard: list[list[Button]]


class Photo(TypedDict):
    file_id: str


class Topic(TypedDict):
    topic_id: int


class Forwarded(TypedDict):
    type: str


class Replied(TypedDict):
    message_id: int
    is_automatic_forward: NotRequired[bool]


# "from" is a keyword, so it cannot be written in a class.
_Sent = TypedDict("_Sent", {"from": User}, total=False)


class Envelope(TypedDict, total=False):
    """Where a message is, and its buttons: all that is read of one that was pressed."""

    message_id: int  # 0 for an ephemeral message
    ephemeral_message_id: int
    date: int
    chat: Chat
    message_thread_id: int
    is_topic_message: bool
    direct_messages_topic: Topic
    reply_to_message: Replied
    photo: list[Photo]
    reply_markup: Keyboard


class Message(Envelope, _Sent, total=False):
    sender_chat: Chat
    forward_origin: Forwarded
    is_automatic_forward: bool
    text: str
    caption: str
    migrate_to_chat_id: int
    migrate_from_chat_id: int


class Query(_Sent):
    id: str
    message: Envelope
    data: NotRequired[str]


class Member(TypedDict):
    status: str
    is_member: NotRequired[bool]


class Membership(_Sent):
    chat: Chat
    old_chat_member: Member
    new_chat_member: Member


class Update(TypedDict):
    update_id: int
    message: NotRequired[Message]
    callback_query: NotRequired[Query]
    my_chat_member: NotRequired[Membership]


class ReplyTo(TypedDict, total=False):
    message_id: int
    ephemeral_message_id: int
    allow_sending_without_reply: bool


class OnlyFor(TypedDict):
    receiver_user_id: int
    callback_query_id: NotRequired[str]


class Media(TypedDict):
    type: str
    media: str
    caption: str
    parse_mode: str


class Parameters(TypedDict, total=False):
    """Of the calls that send, edit and delete messages."""

    chat_id: int
    message_id: int
    receiver_user_id: int
    ephemeral_message_id: int
    message_thread_id: int
    direct_messages_topic_id: int
    reply_parameters: ReplyTo
    ephemeral_message_parameters: OnlyFor
    disable_notification: bool
    reply_markup: Keyboard
    parse_mode: str
    text: str
    caption: str
    photo: str | InputFile
    document: InputFile
    media: Media
    upload: InputFile


def ephemeral_to(user: int, *, press: str = "", command: int = 0) -> Parameters:
    """Address a message to one member of a group, in answer to their press or ephemeral command."""
    receiver: OnlyFor = {"receiver_user_id": user}
    if press:
        receiver["callback_query_id"] = press
    parameters: Parameters = {"ephemeral_message_parameters": receiver}
    if command:
        parameters["reply_parameters"] = {"ephemeral_message_id": command}
    return parameters
