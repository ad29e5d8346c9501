"""`natlog mark`."""

from natlog.cli import options, texts
from natlog.cli.output import emit, show


def mark(
    text: options.Text = None,
    file: options.TextFile = None,
    as_json: options.Json = False,
    html: options.Html = None,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
) -> None:
    """Show each word's polarity and each operator's scope.

    A word marked ↑ may be made more general, one marked ↓ more specific, one marked = neither.
    With --json, each sentence is one line.

    \b
    Example:
      natlog mark "Every old crow sings without a pause."
    """
    texts.check_page(html, [file, *(lexicons or ())])
    given = texts.from_either(text, file)
    markings = options.load_engine(parser, lexicons).mark(given)
    if html is not None:
        from natlog.display.html import page

        html.write_text(page(markings), encoding="utf-8")
    for number, marking in enumerate(markings):
        if as_json:
            from natlog.serialization import encode_marking

            emit(encode_marking(marking) + b"\n")
        else:
            if number:
                emit("")
            show(marking)
