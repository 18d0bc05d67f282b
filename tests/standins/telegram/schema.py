"""Checks against aiogram's models: a schema of the Bot API that nobody here wrote.

The models allow unknown fields, so the names are compared as well. aiogram takes seconds to
import, so this module is loaded only by a server that validates.
"""

from functools import cache

from aiogram import methods, types
from pydantic import BaseModel, TypeAdapter, ValidationError

from tests.standins.telegram.errors import Malformed

MODELS = {
    model.__api_method__.lower(): model
    for model in vars(methods).values()
    if isinstance(getattr(model, "__api_method__", None), str)
}


def check_request(method, parameters):
    try:
        check_names(MODELS[method].model_validate(parameters), parameters)
    except (ValidationError, NameError) as error:
        raise Malformed(str(error)) from error


def check_result(method, result):
    check_names(result_adapter(method).validate_python(result), result)


def check_update(update):
    check_names(types.Update.model_validate(update), update)


@cache
def result_adapter(method):
    return TypeAdapter(MODELS[method].__returning__)


@cache
def names_on_the_wire(model):
    return {field.alias or name: name for name, field in model.model_fields.items()}


def check_names(parsed, raw):
    if isinstance(parsed, BaseModel):
        known = names_on_the_wire(type(parsed))
        for name, value in raw.items():
            if name not in known:
                raise NameError(f"{type(parsed).__name__} has no field {name}")
            check_names(getattr(parsed, known[name]), value)
    elif isinstance(parsed, list):
        for item, value in zip(parsed, raw, strict=True):
            check_names(item, value)
