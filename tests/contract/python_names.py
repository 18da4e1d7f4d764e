"""The Python names that a release offers, and what a later version has broken of them."""

import ast
import inspect
import logging
import textwrap
from enum import EnumType
from inspect import Parameter
from pathlib import Path
from typing import ParamSpec, TypeVar

OUR_PACKAGES = ("api", "dicehall", "domain")

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
_SHARED_BY_MODELS = {"model_config", "model_post_init", "metadata"}


def describe(module):
    """{name or Class.member: its parameters, or None if it is not called}"""
    described = {}
    for name in getattr(module, "__all__", None) or _defined_in(module):
        value = getattr(module, name)
        if not name.startswith("_") and not isinstance(value, TypeVar | ParamSpec | logging.Logger):
            described[name] = _parameters(value)
            for member in sorted(_members(value)) if _is_our_class(value) else ():
                described[f"{name}.{member}"] = _parameters(getattr(value, member, None))
    return described


def broken_names(module, promised):
    """A line for each name of `promised` that `module` lacks, or that takes other arguments."""
    for name, parameters in promised.items():
        owner, _, member = name.partition(".")
        value = getattr(module, owner, None)
        if not hasattr(module, owner) or (member and not _has_member(value, member)):
            yield f"{name} is gone"
        # How an enum is called is Python's affair, and differs between its versions.
        elif parameters is not None and (member or not isinstance(value, EnumType)):
            today = _parameters(getattr(value, member, None) if member else value, ours_only=False)
            if today is None or not _takes_every_call(parameters, today):
                yield f"{name}: {parameters} is now {today}"


def _defined_in(module):
    for statement in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            for target in getattr(statement, "targets", None) or [statement.target]:
                names = getattr(target, "elts", [target])
                yield from (node.id for node in names if isinstance(node, ast.Name))


def _is_ours(value):
    return getattr(value, "__module__", "").partition(".")[0] in OUR_PACKAGES


def _is_our_class(value):
    return inspect.isclass(value) and _is_ours(value)


def _has_member(cls, member):
    return hasattr(cls, member) or (inspect.isclass(cls) and member in _members(cls))


def _members(cls):
    """Methods, fields, and what is assigned to `self`."""
    names = set()
    for base in filter(_is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(init := vars(base).get("__init__")) and _was_written(init):
            nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(init))))
            names |= {node.attr for node in nodes if _is_stored_on_self(node)}
    return {name for name in names if not name.startswith("_")} - _SHARED_BY_MODELS


def _was_written(function):
    """A dataclass's __init__ is generated, and has no source."""
    return not inspect.unwrap(function).__code__.co_filename.startswith("<")


def _is_stored_on_self(node):
    stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    return stored and getattr(node.value, "id", None) == "self"


def _parameters(value, ours_only=True):
    """Such as "async (a, b=..., *, c)": all that decides whether a call works."""
    is_called = inspect.isclass(value) or inspect.isroutine(value)
    if not (is_called and _is_ours(value) if ours_only else callable(value)):
        return None
    try:
        signature = inspect.signature(value)
    except ValueError:  # It is a built-in's, as for an exception with no __init__ of its own.
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if _is_required(each) else ...)
        for each in signature.parameters.values()
    ]
    text = str(inspect.Signature(bare)).replace("=Ellipsis", "=...")
    return f"async {text}" if inspect.iscoroutinefunction(value) else text


def _is_required(parameter):
    return parameter.default is parameter.empty


def _takes_every_call(old, new):
    if old.startswith("async") != new.startswith("async"):
        return False
    old, new = (
        inspect.signature(eval(f"lambda {text.removeprefix('async ')[1:-1]}: None"))
        for text in (old, new)
    )
    named = [each for each in old.parameters.values() if each.kind not in _VARIADIC]
    kinds = [{each.kind for each in signature.parameters.values()} for signature in (old, new)]
    if (kinds[0] - kinds[1]) & set(_VARIADIC):
        return False
    calls = [
        (given, by_position)
        for given in (named, list(filter(_is_required, named)))
        for by_position in (_POSITIONAL, _POSITIONAL[:1])
    ]
    return all(_lands_alike(new, given, by_position) for given, by_position in calls)


def _lands_alike(signature, given, by_position):
    """Whether each argument of this call reaches the parameter of its own name."""
    positional = [each for each in given if each.kind in by_position]
    keywords = {each.name: each for each in given if each not in positional}
    try:
        bound = signature.bind(*positional, **keywords)
    except TypeError:
        return False
    return all(
        argument.name == name or argument.kind is Parameter.POSITIONAL_ONLY
        for name, argument in bound.arguments.items()
        if isinstance(argument, Parameter)
    )
