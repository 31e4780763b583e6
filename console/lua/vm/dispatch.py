"""The dispatch loop.

Each branch is the common case of an instruction, and ends in `continue`. What falls out at the
bottom is done in full by `instructions.perform`. The opcodes are tested in nested groups, since
gcc makes no jump table of a chain that mypyc wrote.
"""

from mypy_extensions import i64

from console.hardware import costs
from console.lua import opcodes as op
from console.lua import operators
from console.lua.fixed import FRACTION, multiply, wrap
from console.lua.values import (
    CLOSURE,
    HANDLE,
    NATIVE,
    NIL,
    ONE,
    TABLE,
    UNDECIDED,
    WALK,
    boolean,
    is_true,
    kind_of,
)
from console.lua.vm.calls import conclude, walk
from console.lua.vm.instructions import perform
from console.lua.vm.native import RETURNS, NativeCall
from console.lua.vm.objects import CLOSURE_SLOT, LINK_BASE, LINK_SHIFT, LINK_SLOT, link_to
from console.lua.vm.table import VALUE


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

        if opcode < op.TEST:
            if opcode < op.GET_INDEX:
                if opcode == op.GET_GLOBAL:
                    value = names.field(code[pc - 1])
                    if value != NIL or names.meta == NIL:
                        stack[a] = value
                        continue
                elif opcode == op.GET_FIELD:
                    owner = stack[base + b]
                    if kind_of(owner) == TABLE:
                        value = heap.table(owner).field(code[pc - 1])
                        if value != NIL or heap.tables[owner & HANDLE].meta == NIL:
                            stack[a] = value
                            continue
                        value = heap.inherited(owner, code[pc - 1])
                        if value != UNDECIDED:
                            stack[a] = value
                            continue
                else:
                    stack[a] = stack[base + b] if opcode == op.MOVE else code[pc - 1]
                    continue
            elif opcode < op.GET_CAPTURED:
                owner = stack[base + b]
                key = stack[base + c] if opcode == op.GET_INDEX else code[pc - 1]
                if kind_of(owner) == TABLE:
                    value = heap.table(owner).get(key)
                    if value != NIL or heap.tables[owner & HANDLE].meta == NIL:
                        stack[a] = value
                        continue
            elif opcode < op.ADD:
                value = heap.closures[stack[base + CLOSURE_SLOT] & HANDLE].captures[c]
                stack[a] = value if opcode == op.GET_CAPTURED else heap.cells[value & HANDLE]
                continue
            else:
                x = stack[base + b]
                y = code[pc - 1] if opcode & 1 else stack[base + c]
                if x < NIL and y < NIL:
                    if opcode < op.MULTIPLY:
                        stack[a] = wrap(x + y if opcode < op.SUBTRACT else x - y)
                        continue
                    if opcode < op.ARITHMETIC:
                        stack[a] = multiply(x, y)
                        continue
                    operator = c if opcode == op.ARITHMETIC_K else code[pc - 1]
                    if operator != operators.POWER:
                        stack[a] = operators.arithmetic(operator, x, y)
                        continue

        elif opcode < op.CALL:
            x = stack[a]
            if opcode == op.TEST:
                if is_true(x) == (b == 1):
                    pc += c
                continue
            y = code[pc - 1]
            if op.EQUAL <= opcode <= op.LESS_EQUAL:
                y = stack[base + y]
            if opcode <= op.EQUAL:
                if x == y or kind_of(y) != TABLE:
                    if (x == y) == (b == 1):
                        pc += c
                    continue
            elif x < NIL and y < NIL:
                if opcode == op.LESS or opcode == op.LESS_K:
                    holds = x < y
                elif opcode == op.GREATER_K:
                    holds = x > y
                else:
                    holds = x >= y if opcode == op.GREATER_EQUAL_K else x <= y
                if holds == (b == 1):
                    pc += c
                continue

        elif opcode < op.SET_FIELD:
            if opcode == op.CALL:
                function, first = stack[a + 1], a + op.CALL_HEADER
                if b == op.OPEN:
                    b = thread.top - first
                if kind_of(function) == NATIVE:
                    operator = call.operators[function & HANDLE]
                    if operator >= 0 and b > 0 and (c == 1 or c == op.OPEN):
                        x, y = stack[first], stack[first + 1] if b > 1 else i64(0)
                        if x < NIL and y < NIL:
                            stack[a], thread.top = operators.function(operator, x, y), a + 1
                            continue
                    thread.pc, thread.base, vm.budget = pc, base, budget
                    call.perform(function & HANDLE, first, b)
                    stack = thread.stack
                    results = call.end - first - b
                    if call.sequel == RETURNS and (c <= 1 or (c == op.OPEN and results == 1)):
                        stack[a], thread.top = stack[first + b] if results > 0 else NIL, a + 1
                    else:
                        conclude(call)
                        thread = vm.thread
                        stack, pc, base = thread.stack, thread.pc, thread.base
                    budget = vm.budget
                    if heap.allocated > heap.threshold:
                        break
                    continue
                if kind_of(function) == CLOSURE:
                    routine = heap.closures[function & HANDLE].routine
                    if first + routine.registers <= len(stack):
                        for slot in range(first + b, first + routine.parameters):
                            stack[slot] = NIL
                        stack[a] = link_to(pc, base)
                        pc, base, thread.top = routine.entry, first, first + b
                        continue
            elif opcode == op.RETURN:
                link = ~stack[base + LINK_SLOT]
                caller = code[(link >> LINK_SHIFT) - op.WIDTH]
                if b == op.OPEN:
                    b = thread.top - a
                wanted = caller >> op.C_SHIFT
                if caller & 0xFF == op.CALL and (wanted <= 1 or (wanted == op.OPEN and b == 1)):
                    pc, base = link >> LINK_SHIFT, link & LINK_BASE
                    target = base + (caller >> op.A_SHIFT & op.REGISTER)
                    stack[target] = stack[a] if b > 0 else NIL
                    thread.top = target + 1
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
            elif b <= 2:
                function, owner, key = stack[a], stack[a + 1], stack[a + 2]
                if kind_of(function) == WALK:
                    budget -= costs.ALL_STEP
                    stack[a + 3], stack[a + 4] = walk(heap, function), NIL
                    continue
                if function == vm.next_function and kind_of(owner) == TABLE:
                    thread.pc, thread.base, vm.budget = pc, base, budget
                    table = heap.table(owner)
                    position = table.position_after(key)
                    stack[a + 3] = table.key_at(position) if position >= 0 else NIL
                    stack[a + 4] = table.value_at(position) if position >= 0 else NIL
                    continue
                if function == vm.inext_function and kind_of(owner) == TABLE and key < NIL:
                    key = wrap((key & ~FRACTION) + ONE)
                    value = heap.table(owner).get(key)
                    stack[a + 3], stack[a + 4] = key if value != NIL else NIL, value
                    continue

        elif opcode < op.GET_METHOD:
            owner = vm.globals if opcode == op.SET_GLOBAL else stack[base + b]
            key = stack[base + c] if opcode == op.SET_INDEX else code[pc - 1]
            if kind_of(owner) == TABLE:
                table = heap.table(owner)
                if key > NIL:
                    node = table.find_field(key)
                    if node >= 0 and (table.meta == NIL or table.nodes[node + VALUE] != NIL):
                        table.nodes[node + VALUE] = stack[a]
                        continue
                elif table.in_array(key) and table.meta == NIL:
                    table.array[(key >> 16) - 1] = stack[a]
                    continue
                if table.meta == NIL and key != NIL:
                    heap.allocated += table.put(key, stack[a])
                    if heap.allocated > heap.threshold:
                        break
                    continue

        elif opcode < op.NEGATE:
            if opcode == op.GET_METHOD:
                owner = stack[base + b]
                if kind_of(owner) == TABLE:
                    value = heap.table(owner).field(code[pc - 1])
                    if value == NIL:
                        value = heap.inherited(owner, code[pc - 1])
                    if value != UNDECIDED:
                        stack[a], stack[a + 1] = value, owner
                        continue
            if opcode == op.GET_CELL:
                stack[a] = heap.cells[stack[base + b] & HANDLE]
                continue
            if opcode == op.SET_CELL:
                heap.cells[stack[base + b] & HANDLE] = stack[a]
                continue
            if opcode == op.SET_CAPTURED_CELL:
                cell = heap.closures[stack[base + CLOSURE_SLOT] & HANDLE].captures[c]
                heap.cells[cell & HANDLE] = stack[a]
                continue

        elif opcode == op.EACH_TEST:
            if stack[a + 3] != NIL:
                stack[a + 2] = stack[a + 3]
                pc += c
            continue
        elif opcode == op.LENGTH:
            owner = stack[base + b]
            if kind_of(owner) == TABLE and heap.tables[owner & HANDLE].meta == NIL:
                stack[a] = heap.table(owner).length() << 16
                continue
        elif opcode == op.FOR_START:
            x, y, step = stack[a], stack[a + 1], stack[a + 2]
            if x <= y < NIL and 0 < step < NIL:
                stack[a + 3] = x
                continue
        elif opcode == op.NOT:
            stack[a] = boolean(not is_true(stack[base + b]))
            continue
        elif opcode == op.NEGATE and stack[base + b] < NIL:
            stack[a] = wrap(-stack[base + b])
            continue

        thread.pc, thread.base, vm.budget = pc, base, budget
        perform(call, word, code[pc - 1])
        thread = vm.thread
        stack, pc, base, budget = thread.stack, thread.pc, thread.base, vm.budget
        if heap.allocated > heap.threshold:
            break
    thread.pc, thread.base, vm.budget = pc, base, budget
