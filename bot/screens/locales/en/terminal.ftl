terminal-you = Guest
terminal-prompt = Type a [number] or a card such as 7H, then Enter. Enter alone shows the table; /rules teaches; q quits.
terminal-unknown = That is not one of the choices now. On your turn, type a number in brackets.
terminal-alone = Nobody else can join a table in the terminal. To play with friends, see docs/hosting.md.
terminal-playing-out = The input has ended, so a computer plays your seat to the end.
