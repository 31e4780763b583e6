"""The help that belongs to no one built-in: the language, and the sections of the reference.

Each is a title and a text, which is as `help.describe` takes it but has no signature.
"""

SUBJECTS = {
    "lua": ("The language", r"""
        Carts are written in Lua 5.2, without its standard library. Lists start at 1, only nil and
        false count as false, and a name is global unless it is declared local.
          An if or a while with its condition in brackets may fit on one line, with no then or end.
        ?x is short for print(x). #include file.lua pastes in another file.

        function double(n)
         return n*2
        end
        for i=1,3 do
         if (i==2) print(double(i))
        end --> 4
    """),
    "operators": ("Operators", r"""
        Arithmetic is + - * / % and ^. a\b divides and rounds down.
          Comparisons are == != < <= > and >=. Join them with and, or and not.
          a..b joins strings, and #a is the length of a string or a list.
          Bits have & | ^^ ~ << >> >>> <<> and >><.
          @a, %a and $a read 1, 2 and 4 bytes of memory.
          Most can be joined to =, as in x+=1.

        x=7
        x\=2
        print("x is "..x) --> x is 3
    """),
    "numbers": ("Numbers", """
        Numbers run from -32768 to 32767.9999, in steps of 1/65536. A result beyond that range wraps
        around. They can be written in hexadecimal, as 0x1f.8, or in binary, as 0b101.

        print(32767+1) --> -32768
    """),
    "colours": ("Colours", """
        There are 16 colours: 0 black, 1 dark blue, 2 dark purple, 3 dark green, 4 brown, 5 dark
        grey, 6 light grey, 7 white, 8 red, 9 orange, 10 yellow, 11 green, 12 blue, 13 lavender,
        14 pink and 15 peach. pal can show any of them as one of 16 more, 128 to 143.

        for c=0,15 do
         rectfill(c*8,0,c*8+7,7,c)
        end
    """),
    "p8scii": ("Codes in text", r"""
        Codes inside a string change how print draws the rest. A parameter is one digit, 0 to f.
          \n starts a line, \f8 sets the colour, and \#1 sets the background.
          \^w, \^t and \^i turn on wide, tall and inverted text. \^-w turns wide off.
          \^o1ff outlines it in colour 1, and \^d4 waits 4 frames after each character.
          \a plays the notes that follow, such as \aceg.

        print("\^w\f8game \f7over")
    """),
    "limits": ("Limits", """
        A cart has at most 8192 tokens and 65535 characters of code. To fit in a .p8.png, the code
        must compress to 15616 bytes. Lua has 2 MB of memory, and about 8 million cycles a second.
        stat(0) and stat(1) tell how much is in use.

        print(stat(0)<2048) --> true
    """),
}  # fmt: skip

SECTIONS = {
    "loop": ("The game loop", """
        A game defines up to three functions, which the console calls: _init once, and then _update
        and _draw in every frame.
    """),
    "input": ("Input", """
        Each of up to eight players has six buttons. On the keyboard, player 0 has the arrows, Z for
        🅾️ and X for ❎. stat reads the mouse and typed keys.
    """),
    "drawing": ("Drawing", """
        The screen is 128x128 pixels, with 0,0 at the top left. Drawing obeys the camera, the clip,
        the palette and the fill pattern. A colour that is left out is the last one used.
    """),
    "text": ("Text", """
        A letter is 4 pixels wide and 6 high, so the screen holds 21 lines of 32. Glyphs such as ♥
        are twice as wide.
    """),
    "sprites": ("Sprites", """
        The sprite sheet is 128x128 pixels. It holds 256 sprites of 8x8, in rows of 16, and each has
        eight flags.
    """),
    "tiles": ("The map", """
        The map is 128x64 cells, and each holds the number of a sprite. Rows 32 to 63 share their
        memory with sprites 128 to 255, so use one or the other.
    """),
    "sound": ("Sound", """
        There are 4 channels and 64 sound effects of 32 notes. Music is 64 patterns, each of which
        plays up to four of the effects.
    """),
    "math": ("Maths", """
        Angles are in turns, from 0 to 1. An argument that is missing counts as 0.
    """),
    "bits": ("Bits", """
        A number has 32 bits: 16 before the point and 16 after it. These functions work on all 32.
    """),
    "tables": ("Tables", """
        A table holds values by key. A list is a table whose keys are 1, 2, 3 and so on.
    """),
    "metatables": ("Metatables", """
        A metatable gives a table defaults, methods and operators.
    """),
    "strings": ("Strings", """
        A string is a run of 8-bit characters. s[i] is one of them, #s is the length, and a..b joins
        two strings.
    """),
    "coroutines": ("Coroutines", """
        A coroutine is a function that can pause and go on later. It suits cutscenes and animation.
    """),
    "memory": ("Memory", """
        There are 64 KB of memory, apart from Lua's. Sprites start at 0, the map at 0x2000, flags at
        0x3000, music at 0x3100, sound effects at 0x3200, registers at 0x5f00 and the screen at
        0x6000. 0x4300 to 0x55ff, and all from 0x8000 up, are free for the cart.
    """),
    "saving": ("Saving", """
        A cart can keep 64 numbers between runs, which is enough for scores and progress. cstore is
        for tools that change a cart's own data.
    """),
    "system": ("The system", """
        These start and stop carts, help to debug them, and reach the computer. A cart can use only
        files in its own folder and below it.
    """),
    "prompt": ("The prompt", """
        The prompt of gate8 edit takes a line of Lua or a command. A command needs no brackets or
        quotes, as in save mygame. resume goes on with a stopped cart, and a dot runs one frame. A
        cart may call these commands, but they then do nothing.
    """),
    "internal": ("Inner functions", """
        PICO-8's manual leaves these out, but they exist, and a few carts call them.
    """),
}  # fmt: skip
