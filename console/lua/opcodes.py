"""The instruction set. An instruction is two words:

    opcode (8 bits) | cost (8) | a (12) | b (12) | c (24, signed)       k

`a` and `b` are mostly registers (R), `c` a register, a count or a jump in words, and `k` a
constant. The cost is what Lua 5.2's code would pay on the console, whatever is made of it here.

The numbers follow the dispatch loop and may change. The names and their meanings may not:
save states carry their own code.
"""

from typing import Final

WIDTH: Final = 2
COST_SHIFT: Final = 8
A_SHIFT: Final = 16
B_SHIFT: Final = 28
C_SHIFT: Final = 40
REGISTER: Final = 0xFFF

OPEN: Final = 0xFFF  # as a count of values: all that there are, up to the VM's `top`

# A call's registers are a link to the caller, the function, and then the arguments.
CALL_HEADER: Final = 2

GET_GLOBAL: Final = 0  # R[a] = globals[k]
GET_FIELD: Final = 1  # R[a] = R[b][k], k a string
MOVE: Final = 2  # R[a] = R[b]
LOAD: Final = 3  # R[a] = k
GET_INDEX: Final = 4  # R[a] = R[b][R[c]]
GET_ITEM: Final = 5  # R[a] = R[b][k], k a number
GET_CAPTURED: Final = 6  # R[a] = captures[c]
GET_CAPTURED_CELL: Final = 7  # R[a] = the value in captures[c]

ADD: Final = 8  # R[a] = R[b] + R[c]
ADD_K: Final = 9  # R[a] = R[b] + k; here and in MULTIPLY_K, c is 1 if k was written on the left
SUBTRACT: Final = 10
SUBTRACT_K: Final = 11
MULTIPLY: Final = 12
MULTIPLY_K: Final = 13
ARITHMETIC: Final = 14  # R[a] = R[b] (operator k) R[c]
ARITHMETIC_K: Final = 15  # R[a] = R[b] (operator c) k

# These jump by c if the outcome is b.
TEST: Final = 16  # R[a] is true
EQUAL_K: Final = 17  # R[a] == k
EQUAL: Final = 18  # R[a] == R[k]
LESS: Final = 19  # R[a] < R[k]
LESS_EQUAL: Final = 20
LESS_K: Final = 21  # R[a] < k
LESS_EQUAL_K: Final = 22
GREATER_K: Final = 23
GREATER_EQUAL_K: Final = 24

CALL: Final = 25  # R[a] and on = R[a+1](b arguments), c results
RETURN: Final = 26  # b values from R[a]
FOR_STEP: Final = 27  # R[a] += R[a+2]; if not past R[a+1]: R[a+3] = R[a] and jump by c
JUMP: Final = 28  # by c
EACH_CALL: Final = 29  # R[a+3] and on = R[a](R[a+1], R[a+2]), b results; EACH_TEST follows

SET_FIELD: Final = 30  # R[b][k] = R[a], k a string
SET_GLOBAL: Final = 31  # globals[k] = R[a]
SET_INDEX: Final = 32  # R[b][R[c]] = R[a]
INIT_FIELD: Final = 33  # as SET_FIELD, in a constructor
GET_METHOD: Final = 34  # R[a+1] = R[b]; R[a] = R[b][k]
GET_CELL: Final = 35  # R[a] = the value in R[b]
SET_CELL: Final = 36  # the value in R[b] = R[a]
SET_CAPTURED_CELL: Final = 37  # the value in captures[c] = R[a]

NEGATE: Final = 38  # R[a] = -R[b]
NOT: Final = 39
LENGTH: Final = 40
FOR_START: Final = 41  # as FOR_STEP without the step, and jumps by c if it is past
EACH_TEST: Final = 42  # if R[a+3] is not nil: R[a+2] = R[a+3] and jump by c
NEW_TABLE: Final = 43  # R[a] = a table with room for c items and k fields
CLOSURE: Final = 44  # R[a] = a closure of the chunk's function c
NEW_CELL: Final = 45  # R[a] = a cell holding R[a]
SET_LIST: Final = 46  # R[a][c+1] and on = b values from R[a+1]

# The rest have no short cut in the dispatch loop.
CONCAT: Final = 47  # R[a] = R[b] .. and on .. R[c]
TAIL_CALL: Final = 48  # as CALL, in place of this function (k: its b of ENTER_VARARGS, or -1)
UNARY: Final = 49  # R[a] = (operator c) R[b]
ENTER_VARARGS: Final = 50  # move the b parameters above the extra arguments
VARARGS: Final = 51  # R[a] and on = b of the extra arguments
GLOBALS: Final = 52  # R[a] = the table of globals
EXIT: Final = 53  # a thread's function has returned
