"""Failures that have a message for someone. Anything else is a bug."""


class AgentError(Exception):
    """For the user: the message names the cause and the fix."""


class UsageError(AgentError):
    """A wrong option or setting."""


class ToolError(AgentError):
    """For the model: the message says what to do next."""


class NotDone(AgentError):
    """A job could not do what was asked. The message says why."""


class Overflow(AgentError):
    """The request did not fit the model's window."""


class NoNativeTools(AgentError):
    """The server was started without a parser for the model's calls."""


class BadCall(AgentError):
    """The server could not parse a tool call that the model wrote."""
