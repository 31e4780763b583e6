-- rules: one beat of play

--lint: hero,lantern,carried

-- a beat is 8 frames, and the
-- turtle swims on every third
beat_frames=8

function can_enter(cell)
 local f,t=flags[cell],at_cell[cell]
 if t then
  if (t.seal) return beacons()>=t.seal
  if (f&gives_way>0) return kindled
  if (t.keepsake) return true
  if (f&needs_dark>0) return not is_lit(cell)
  if (f&needs_light>0) return is_lit(cell)
 end
 return f&solid==0
end

function glide(who,cell,frames)
 who.cell,who.gliding=cell,frames
end

function move_lantern(cell,frames)
 shine(lantern.cell,-1)
 shine(cell,1)
 glide(lantern,cell,frames)
 relight(frames)
end

function holds_lantern(cell)
 local t=at_cell[cell]
 return t and t.kind==sill and not kindled
  or turtle and turtle.cell==cell
end

function is_burning(cell)
 return at_cell[cell] and at_cell[cell].burning
end

-- the first such cell by tuft
function beside(test)
 for step in all(steps) do
  if (test(hero.cell+step)) return hero.cell+step
 end
end

function set_candle(t,burning)
 t.burning=burning
 shine(t.cell,burning and 1 or -1)
 relight(12)
 puff(t,burning and 10 or 5)
 sound(burning and "catch" or "snuff")
end

function in_reach()
 return lantern.cell==hero.cell or adjacent(lantern.cell,hero.cell)
end

-- no light that tuft can walk to,
-- and none on its way to her
function is_stranded()
 if (turtle and turtle.cell==lantern.cell) return
 local queue,met={hero.cell},{}
 for cell in all(queue) do
  for step in all(steps) do
   local near=cell+step
   if (near==lantern.cell or is_burning(near)) return
   if not met[near] and flags[near] and can_enter(near) then
    met[near]=add(queue,near)
   end
  end
 end
 return not in_reach()
end

-- the map has the way out
function call_for_help()
 if (not carried and is_stranded()) think"stuck? ❎ opens the map/there you can restart the room"
end

function use()
 if carried then
  local place=beside(holds_lantern) or hero.cell
  if flags[place]&needs_dark>0 then
   think"it would fall through the stars"
   return sound"balk"
  end
  carried=false
  move_lantern(place,beat_frames)
  if place!=hero.cell then
   gain(hints,turtle and 4 or 3)
   lantern.gliding=1
  end
  if turtle and turtle.cell==place then
   turtle.rest,turtle.eager=2,true
  end
  sound"put"
  think(place==hero.cell and "lantern put down" or turtle and "the turtle has the lantern" or "the lantern is on the table")
  if (place==hero.cell and beside(is_burning)) think(how_to_snuff)
 elseif in_reach() then
  carried=true
  if (turtle) turtle.heading,turtle.eager=1
  move_lantern(hero.cell,beat_frames)
  lantern.gliding=1
  sound"take"
  think"lantern in hand"
  hint.frames=40
 elseif beside(is_burning) then
  set_candle(at_cell[beside(is_burning)],false)
  hero.has_snuffed=true
  think"the candle is out"
 else
  hint,hero.hooting=nil,24
  sound"hoot"
  call_for_help()
 end
end

-- walking into a thing uses it,
-- once until the button is let go
function bump(cell)
 if (hero.bumped==cell) return
 hero.bumped,hero.nudge=cell,6
 if holds_lantern(cell) and (carried or lantern.cell==cell)
 or is_burning(cell) and not carried then
  return use()
 end
 sound"balk"
 explain(cell)
end

function walk(way)
 local cell=hero.cell+steps[way]
 hero.way=way
 if not flags[cell] and carried then
  hero.leaving=true
 elseif flags[cell] and can_enter(cell) then
  glide(hero,cell,beat_frames)
  if (hint) hint.frames=min(hint.frames,50)
  if (carried) move_lantern(cell,beat_frames)
  -- an exit is a cell at the edge
  hero.leaving,hero.bumped=carried and not flags[cell+steps[way]]
  footstep(flags[cell])
 else
  bump(cell)
 end
end

-- with the lantern aboard it plies
-- its lane, and once under way
-- it stops for tuft.
-- without, it swims up the light.
function swim()
 local place,ferrying=turtle.place,lantern.cell==turtle.cell
 if turtle.rest>0 then
  turtle.rest-=1
 elseif ferrying then
  if (adjacent(hero.cell,turtle.cell) and not turtle.eager) return
  if (not lane[place+turtle.heading]) turtle.heading*=-1
  turtle.eager=false
  place+=turtle.heading
  move_lantern(lane[place],beat_frames*3)
 elseif is_lit(turtle.cell) then
  for near=place-1,place+1,2 do
   if (lane[near] and glow_at(lane[near])>glow_at(lane[place])) place=near
  end
 end
 if place!=turtle.place then
  if (abs(lane[place]-turtle.cell)==1) turtle.flip=lane[place]<turtle.cell
  turtle.place,turtle.rest=place,2
  glide(turtle,lane[place],beat_frames*3)
  sound"paddle"
 end
end

-- with every candle alight, a room
-- is kindled for good
function spread_flame()
 local all_burning=#candles>0
 for t in all(candles) do
  if not t.burning and adjacent(t.cell,lantern.cell) then
   set_candle(t,true)
   if (not kindled) send_sparks(t)
  end
  all_burning=all_burning and t.burning
 end
 if all_burning and not kindled then
  kindled=true
  gain(kindled_rooms,room)
  if (not beacon) sound"kindle"
  news="every candle is lit!"
  for t in all(things) do
   if (t.kind==bridge) news="the bridge is mended"
   if (t.kind==gate and not t.seal) news="the gate opens"
  end
  think(news)
 end
end

-- act is a way (1-4), 5 to use,
-- or nil to wait
function beat(act)
 if act==5 then
  use()
 elseif act then
  walk(act)
 end
 if (turtle) swim()
 spread_flame()
end
