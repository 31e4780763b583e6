-- The parts of the API that call back into Lua, and the game loop.
-- _ENV is the registry: every built-in, whatever the cart does to its own globals.
local _ENV, cart = ...

function boot(program)
 program()
 _enter_init()
 if (cart._init) cart._init()
 if (not (cart._update or cart._update60 or cart._draw)) return stop()
 if (cart._update60) _set_fps(60)
 _enter_loop()
 while true do
  if _begin_turn(cart._update60) then
   update()
   _second_update()
  end
  update()
  if (cart._draw) cart._draw()
  _end_turn()
  -- A cart may replace flip. One that has used the name for something else still gets its frames.
  local finish = type(cart.flip) == "function" and cart.flip or flip
  finish()
  if (finish != flip) _flip_if_held()
 end
end

function update()
 local callback = cart._update60 or cart._update
 if (callback) callback()
end

-- For a cart whose callbacks are not globals. `find` looks a name up as its last line would.
function use_callbacks(find)
 cart = setmetatable({}, {__index = find})
end

-- A menuitem() callback, while the program's own thread waits.
function call_back(callback, buttons, sideways, row, waiting)
 _end_callback(callback and callback(buttons) or sideways, row, waiting)
end

function foreach(items, visit)
 for item in all(items) do
  visit(item)
 end
end
cart.foreach = foreach

-- all() of a string, of nil, or of a table with __index or __len.
function all_by_index(items)
 if (items == nil or #items == 0) return function() end
 local index, last = 1
 return function()
  if (items[index] == last) index += 1
  while (items[index] == nil and index <= #items) index += 1
  last = items[index]
  return last
 end
end

-- del() of a value with __eq.
function delete_equal(items, wanted)
 for index = 1, #items do
  if (items[index] == wanted) return deli(items, index)
 end
end

function apply(handler, subject)
 return handler(subject)
end

function with_tostring(native, show, subject, ...)
 local text = show(subject)
 return native(type(text) == "table" and "[table]" or text, ...)
end

-- The rest of a print() whose text asked for a delay.
function print_slowly(frames)
 for _ = 1, frames do
  flip()
 end
 return _print_more()
end
