"""The dispatch loop.

Each branch is the common case of an instruction, and ends in `continue`. What falls out at the
bottom is done in full by `instructions.perform`. The build jumps straight to the first test of
each opcode, so the chain must stay flat. For the interpreted run, the commonest come first.
"""

from librt.vecs import vec
from mypy_extensions import i64

from console.hardware import costs
from console.lua import opcodes as op
from console.lua import operators
from console.lua.fixed import FRACTION, from_integer, multiply, wrap
from console.lua.values import (
    CLOSURE,
    HANDLE,
    NATIVE,
    NIL,
    ONE,
    STRING,
    TABLE,
    UNDECIDED,
    WALK,
    boolean,
    is_true,
    kind_of,
)
from console.lua.vm.calls import conclude, walk
from console.lua.vm.heap import Heap
from console.lua.vm.instructions import perform
from console.lua.vm.metamethods import is_text, join, unary
from console.lua.vm.native import RETURNS, NativeCall
from console.lua.vm.objects import CLOSURE_SLOT, LINK_BASE, LINK_SHIFT, LINK_SLOT, Routine, link_to
from console.lua.vm.table import LONGEST, NODE, VALUE, Table


def _node(table: Table, code: vec[i64], pc: i64, slot: i64) -> i64:
    """Where the field is that the instruction before `pc` names, or NOWHERE.

    Such an instruction has no use for its `c`, so it keeps there the slot in which it last found
    the field, and looks in that first.
    """
    key, node = code[pc - 1], (slot & table.mask) * NODE
    if table.nodes[node] != key:
        node = table.find_field(key)
        if node >= 0:
            code[pc - op.WIDTH] += node // NODE - slot << op.C_SHIFT
    return node


def _field(table: Table, code: vec[i64], pc: i64, slot: i64) -> i64:
    node = _node(table, code, pc, slot)
    return table.nodes[node + VALUE] if node >= 0 else NIL


def _replace(table: Table, node: i64, value: i64) -> bool:
    """Store into a node, unless there is none or __newindex may have a say."""
    if node < 0 or (table.meta != NIL and table.nodes[node + VALUE] == NIL):
        return False
    table.nodes[node + VALUE] = value
    return True


def _on_strings(heap: Heap, word: i64, k: i64, stack: vec[i64], base: i64) -> i64:
    """Arithmetic on strings that spell numbers, as carts use to save tokens; or UNDECIDED."""
    opcode, c = word & 0xFF, word >> op.C_SHIFT
    takes_k = (opcode - op.ADD) & 1 == 1
    x = heap.as_number(stack[base + (word >> op.B_SHIFT & op.REGISTER)])
    y = k if takes_k else heap.as_number(stack[base + c])
    operator = k if not takes_k else c if opcode == op.ARITHMETIC_K else (opcode - op.ADD) >> 1
    if x < NIL and y < NIL and operator != operators.POWER:
        return operators.arithmetic(operator, x, y)
    return UNDECIDED


def _closure(heap: Heap, routine: Routine, stack: vec[i64], base: i64) -> i64:
    """A new closure, made by the function whose frame is at `base`."""
    value = heap.new_closure(routine)
    for index in range(i64(len(routine.captures))):
        source = routine.captures[index]
        captured = (
            stack[base + source]
            if source >= 0
            else heap.captured(stack[base + CLOSURE_SLOT], ~source)
        )
        heap.closures[value & HANDLE].captures[index] = captured
    return value


def execute(call: NativeCall) -> None:
    """Run at least one instruction, and on until the budget is spent or a collection is due."""
    vm, heap = call.vm, call.heap
    code, thread, names = vm.program.code, vm.thread, heap.table(vm.globals)
    stack, pc, base, budget = thread.stack, thread.pc, thread.base, vm.budget
    started = False
    while budget > 0 or not started:
        started = True
        word = code[pc]
        pc += op.WIDTH
        budget -= word >> op.COST_SHIFT & 0xFF
        opcode = word & 0xFF
        a = base + (word >> op.A_SHIFT & op.REGISTER)
        b = word >> op.B_SHIFT & op.REGISTER
        c = word >> op.C_SHIFT

        if opcode == op.GET_GLOBAL:
            value = _field(names, code, pc, c)
            if value != NIL or names.meta == NIL:
                stack[a] = value
                continue
        elif opcode == op.LOAD:
            stack[a] = code[pc - 1]
            continue
        elif opcode == op.MOVE:
            stack[a] = stack[base + b]
            continue
        elif opcode == op.GET_FIELD:
            owner = stack[base + b]
            if kind_of(owner) == TABLE:
                value = _field(heap.tables[owner & HANDLE], code, pc, c)
                if value == NIL:
                    value = heap.inherited(owner, code[pc - 1])
                if value != UNDECIDED:
                    stack[a] = value
                    continue

        elif opcode == op.CALL:
            function, first = stack[a + 1], a + op.CALL_HEADER
            if b == op.OPEN:
                b = thread.top - first
            if kind_of(function) == CLOSURE:
                routine = heap.closures[function & HANDLE].routine
                if first + routine.registers <= len(stack):
                    for slot in range(first + b, first + routine.parameters):
                        stack[slot] = NIL
                    stack[a] = link_to(pc, base)
                    pc, base, thread.top = routine.entry, first, first + b
                    continue
            elif kind_of(function) == NATIVE:
                operator = call.builtins[function & HANDLE].operator
                if operator >= 0 and b > 0 and (c <= 1 or c == op.OPEN):
                    x, y = stack[first], stack[first + 1] if b > 1 else i64(0)
                    if x < NIL and y < NIL:
                        stack[a], thread.top = operators.function(operator, x, y), a + 1
                        continue
                thread.pc, thread.base, vm.budget = pc, base, budget
                call.perform(function & HANDLE, first, b)
                if len(stack) != len(thread.stack):  # it moves only when its length changes
                    stack = thread.stack
                results = call.end - first - b
                if call.sequel == RETURNS and (c <= 1 or (c == op.OPEN and results == 1)):
                    stack[a], thread.top = stack[first + b] if results > 0 else NIL, a + 1
                elif call.sequel == RETURNS and c != op.OPEN:
                    for offset in range(c):
                        stack[a + offset] = stack[first + b + offset] if offset < results else NIL
                else:
                    conclude(call)
                    if thread is not vm.thread or len(stack) != len(thread.stack):
                        thread, stack = vm.thread, vm.thread.stack
                    pc, base = thread.pc, thread.base
                budget = vm.budget
                if heap.allocated > heap.threshold:
                    break
                continue
        elif opcode == op.RETURN:
            link = ~stack[base + LINK_SLOT]
            caller = code[(link >> LINK_SHIFT) - op.WIDTH]
            if b == op.OPEN:
                b = thread.top - a
            wanted = caller >> op.C_SHIFT
            if caller & 0xFF == op.CALL and (wanted != op.OPEN or b == 1):
                pc, base = link >> LINK_SHIFT, link & LINK_BASE
                target = base + (caller >> op.A_SHIFT & op.REGISTER)
                stack[target] = stack[a] if b > 0 else NIL
                if wanted <= 1 or wanted == op.OPEN:
                    thread.top = target + 1
                    continue
                for offset in range(1, wanted):
                    stack[target + offset] = stack[a + offset] if offset < b else NIL
                continue

        elif opcode == op.ADD:
            x, y = stack[base + b], stack[base + c]
            if x < NIL and y < NIL:
                stack[a] = wrap(x + y)
                continue
        elif opcode == op.ADD_K:
            x, y = stack[base + b], code[pc - 1]
            if x < NIL:
                stack[a] = wrap(x + y)
                continue
        elif opcode == op.SUBTRACT:
            x, y = stack[base + b], stack[base + c]
            if x < NIL and y < NIL:
                stack[a] = wrap(x - y)
                continue
        elif opcode == op.SUBTRACT_K:
            x, y = stack[base + b], code[pc - 1]
            if x < NIL:
                stack[a] = wrap(x - y)
                continue
        elif opcode == op.MULTIPLY:
            x, y = stack[base + b], stack[base + c]
            if x < NIL and y < NIL:
                stack[a] = multiply(x, y)
                continue
        elif opcode == op.MULTIPLY_K:
            x, y = stack[base + b], code[pc - 1]
            if x < NIL:
                stack[a] = multiply(x, y)
                continue
        elif opcode == op.ARITHMETIC_K:
            x, y = stack[base + b], code[pc - 1]
            if x < NIL and c != operators.POWER:
                stack[a] = operators.arithmetic(c, x, y)
                continue
        elif opcode == op.ARITHMETIC:
            x, y, operator = stack[base + b], stack[base + c], code[pc - 1]
            if x < NIL and y < NIL and operator != operators.POWER:
                stack[a] = operators.arithmetic(operator, x, y)
                continue

        elif opcode == op.FOR_STEP:
            step = stack[a + 2]
            value = stack[a] + step
            if value <= stack[a + 1] if step > 0 else value >= stack[a + 1]:
                stack[a] = stack[a + 3] = value
                pc += c
            continue
        elif opcode == op.JUMP:
            pc += c
            continue
        elif opcode == op.TEST:
            if is_true(stack[a]) == (b == 1):
                pc += c
            continue
        elif opcode == op.EQUAL_K:
            if (stack[a] == code[pc - 1]) == (b == 1):
                pc += c
            continue
        elif opcode == op.EQUAL:
            x, y = stack[a], stack[base + code[pc - 1]]
            if x == y or kind_of(y) != TABLE or heap.tables[y & HANDLE].meta == NIL:
                if (x == y) == (b == 1):
                    pc += c
                continue
        elif opcode == op.LESS:
            x, y = stack[a], stack[base + code[pc - 1]]
            if x < NIL and y < NIL:
                if (x < y) == (b == 1):
                    pc += c
                continue
        elif opcode == op.LESS_EQUAL:
            x, y = stack[a], stack[base + code[pc - 1]]
            if x < NIL and y < NIL:
                if (x <= y) == (b == 1):
                    pc += c
                continue
        elif opcode == op.LESS_K:
            x, y = stack[a], code[pc - 1]
            if x < NIL:
                if (x < y) == (b == 1):
                    pc += c
                continue
        elif opcode == op.LESS_EQUAL_K:
            x, y = stack[a], code[pc - 1]
            if x < NIL:
                if (x <= y) == (b == 1):
                    pc += c
                continue
        elif opcode == op.GREATER_K:
            x, y = stack[a], code[pc - 1]
            if x < NIL:
                if (x > y) == (b == 1):
                    pc += c
                continue
        elif opcode == op.GREATER_EQUAL_K:
            x, y = stack[a], code[pc - 1]
            if x < NIL:
                if (x >= y) == (b == 1):
                    pc += c
                continue

        elif opcode == op.GET_INDEX:
            value = heap.item(stack[base + b], stack[base + c])
            if value != UNDECIDED:
                stack[a] = value
                continue
        elif opcode == op.GET_ITEM:
            value = heap.item(stack[base + b], code[pc - 1])
            if value != UNDECIDED:
                stack[a] = value
                continue
        elif opcode == op.GET_METHOD:
            owner = stack[base + b]
            if kind_of(owner) == TABLE:
                value = _field(heap.tables[owner & HANDLE], code, pc, c)
                if value == NIL:
                    value = heap.inherited(owner, code[pc - 1])
                if value != UNDECIDED:
                    stack[a], stack[a + 1] = value, owner
                    continue
        elif opcode == op.SET_GLOBAL:
            if _replace(names, _node(names, code, pc, c), stack[a]):
                continue
        elif opcode == op.SET_FIELD:
            owner = stack[base + b]
            if kind_of(owner) == TABLE:
                fields = heap.tables[owner & HANDLE]
                if _replace(fields, _node(fields, code, pc, c), stack[a]):
                    continue
                if heap.tables[owner & HANDLE].meta == NIL:  # a new field
                    heap.put(heap.table(owner), code[pc - 1], stack[a])
                    if heap.allocated > heap.threshold:
                        break
                    continue
        elif opcode == op.SET_INDEX or opcode == op.INIT_FIELD:
            owner = stack[base + b]
            key = stack[base + c] if opcode == op.SET_INDEX else code[pc - 1]
            if kind_of(owner) == TABLE and heap.tables[owner & HANDLE].meta == NIL and key != NIL:
                if heap.tables[owner & HANDLE].in_array(key):
                    heap.tables[owner & HANDLE].array[(key >> 16) - 1] = stack[a]
                    continue
                heap.allocated += heap.table(owner).put(key, stack[a])
                if heap.allocated > heap.threshold:
                    break
                continue

        elif opcode == op.GET_CAPTURED:
            stack[a] = heap.captured(stack[base + CLOSURE_SLOT], c)
            continue
        elif opcode == op.GET_CAPTURED_CELL:
            stack[a] = heap.cells[heap.captured(stack[base + CLOSURE_SLOT], c) & HANDLE]
            continue
        elif opcode == op.SET_CAPTURED_CELL:
            heap.cells[heap.captured(stack[base + CLOSURE_SLOT], c) & HANDLE] = stack[a]
            continue
        elif opcode == op.GET_CELL:
            stack[a] = heap.cells[stack[base + b] & HANDLE]
            continue
        elif opcode == op.SET_CELL:
            heap.cells[stack[base + b] & HANDLE] = stack[a]
            continue

        elif opcode == op.EACH_CALL:
            function, owner, key = stack[a], stack[a + 1], stack[a + 2]
            if b <= 2 and kind_of(function) == WALK:
                budget -= costs.ALL_STEP
                stack[a + 3], stack[a + 4] = walk(heap, function), NIL
                continue
            if b <= 2 and function == vm.next_function and kind_of(owner) == TABLE:
                thread.pc, thread.base, vm.budget = pc, base, budget
                table = heap.table(owner)
                position = table.position_after(key)
                stack[a + 3] = table.key_at(position) if position >= 0 else NIL
                stack[a + 4] = table.value_at(position) if position >= 0 else NIL
                continue
            if b <= 2 and function == vm.inext_function and kind_of(owner) == TABLE and key < NIL:
                key = wrap((key & ~FRACTION) + ONE)
                value = heap.tables[owner & HANDLE].get(key)
                stack[a + 3], stack[a + 4] = key if value != NIL else NIL, value
                continue
        elif opcode == op.EACH_TEST:
            if stack[a + 3] != NIL:
                stack[a + 2] = stack[a + 3]
                pc += c
            continue
        elif opcode == op.FOR_START:
            x, y, step = stack[a], stack[a + 1], stack[a + 2]
            if x <= y < NIL and 0 < step < NIL:
                stack[a + 3] = x
                continue
        elif opcode == op.LENGTH:
            owner = stack[base + b]
            if kind_of(owner) == TABLE and heap.tables[owner & HANDLE].meta == NIL:
                stack[a] = heap.tables[owner & HANDLE].length() << 16
                continue
            if kind_of(owner) == STRING:
                stack[a] = from_integer(len(heap.text(owner)))
                continue
        elif opcode == op.NOT:
            stack[a] = boolean(not is_true(stack[base + b]))
            continue
        elif opcode == op.NEGATE and stack[base + b] < NIL:
            stack[a] = wrap(-stack[base + b])
            continue
        elif opcode == op.UNARY and stack[base + b] < NIL:
            stack[a] = unary(vm.memory, c, stack[base + b])
            continue

        elif opcode == op.CONCAT:
            first, slot = base + b, base + c
            while slot >= first and is_text(stack[slot]):
                slot -= 1
            if slot < first < base + c:
                thread.pc, thread.base, vm.budget = pc, base, budget
                stack[a] = stack[first] = join(call, first, base + c)
                budget = vm.budget
                if heap.allocated > heap.threshold:
                    break
                continue
        elif opcode == op.NEW_TABLE:
            stack[a] = heap.new_table(min(c, LONGEST), min(code[pc - 1], LONGEST))
            if heap.allocated > heap.threshold:
                break
            continue
        elif opcode == op.SET_LIST:
            if b != op.OPEN and c + b <= heap.tables[stack[a] & HANDLE].size:
                for offset in range(b):
                    heap.tables[stack[a] & HANDLE].array[c + offset] = stack[a + 1 + offset]
                continue
        elif opcode == op.CLOSURE:
            stack[a] = _closure(heap, vm.program.routines[c], stack, base)
            if heap.allocated > heap.threshold:
                break
            continue
        elif opcode == op.NEW_CELL:
            stack[a] = heap.new_cell(stack[a])
            if heap.allocated > heap.threshold:
                break
            continue

        if op.ADD <= opcode <= op.ARITHMETIC_K:
            value = _on_strings(heap, word, code[pc - 1], stack, base)
            if value != UNDECIDED:
                stack[a] = value
                continue
        thread.pc, thread.base, vm.budget = pc, base, budget
        perform(call, word, code[pc - 1])
        if thread is not vm.thread or len(stack) != len(thread.stack):
            thread, stack = vm.thread, vm.thread.stack
        pc, base, budget = thread.pc, thread.base, vm.budget
        if heap.allocated > heap.threshold:
            break
    thread.pc, thread.base, vm.budget = pc, base, budget
