-- chart: the map, and the notes

notes=split([[
the storm left an egg in my/garden. i keep it warm/beside the lantern.
hatched! i name her tuft./she fears the dark, but one/day she will walk in it.
i have set candles about/the island, so that she/can always follow me.
my eyes are going. how odd:/with no flame lit, i find/paths i never knew.
she flaps in her sleep./awake, she will not leave/the light. my doing.
the turtles take my lantern/when my arms are tired./they often are, now.
the oil is nearly gone. i/must row for more. back/by dusk, little one.
if i am late, no lamp will/be enough for these eyes./come and find me, tuft.]],"\n")

function found()
 local n=0
 for i=0,7 do
  n+=tonum(has(keepsakes,i))
 end
 return n
end

-- keep a page up until ❎ or 🅾️.
-- true if it was 🅾️.
function show(page)
 sound"paper"
 scene=page
 repeat
  yield()
 until btnp(❎) or btnp(🅾️)
 scene,queued,using,wants_map=draw_room
 return btnp(🅾️)
end

function show_note(i)
 show(function()
  cls()
  rrectfill(3,10,122,95,2,7)
  rrect(5,12,118,91,1,0)
  rrectfill(42,1,44,44,6,0)
  rrect(44,3,40,40,5,7)
  sspr(i*16,80,16,16,48,7,32,32)
  for row,text in ipairs(split(notes[i+1],"/")) do
   print(text,64-#text*2,43+row*10,0)
  end
  print("- the keeper",68,91)
  print("note "..(i+1).." of 8",4,114,7)
  write("❎ close",93,114)
 end)
end

names=split"still pool,gallery,lighthouse,lookout,far lagoon,little island,great cistern,library,mooring,long swim,vaults,spring,old oak,turtle creek,shallows,back garden,cottage,lily maze,star pond,headland"

function room_name()
 return "the "..names[room+1]
end

-- what the map shows of each room:
-- its ways out, its note, and the
-- locks on its way north and east
plans={}

function survey()
 for r=0,19 do
  local plan={ways={},locks={}}
  for cell=0,270 do
   local n,x,y=tile(r,cell),cell%17,cell\17
   if x<16 then
    if (n>=first_note) plan.note=(n-first_note)/2
    if (seals[n]) plan.locks[seals[n]]=x==14 and 2 or y==1 and 3 or 6
    local way=x==0 and 1 or x==15 and 2 or y==0 and 3 or y==15 and 4
    if (way and not fget(n,0)) plan.ways[way]=cell
   end
  end
  plans[r]=plan
 end
end

-- the middle of a room on the map,
-- the side that faces a way (1-4),
-- or the lighthouse's door (6)
function chart_place(r,way)
 way=way or 5
 return r%5*25+14+split"-12,12,0,0,0,7"[way],r\5*24+22+split"0,0,-12,12,0,4"[way]
end

function chart_ways(r)
 for way in pairs(plans[r].ways) do
  local x,y=chart_place(r,way)
  rectfill(x-2,y-2,x+2,y+2,7)
 end
end

function chart_room(r,onward)
 local x,y=chart_place(r)
 local seen,done,note=has(seen_rooms,r),has(kindled_rooms,r),plans[r].note
 if seen then
  rrectfill(x-10,y-10,21,21,3,0)
  rrect(x-10,y-10,21,21,3,7)
 else
  pset(x,y,7)
 end
 if r==room and not onward then
  draw_tuft(x-3,y-1-tonum(every(20)))
 elseif r==summit then
  figure("tower",x-4,y-6)
 elseif count(beacon_rooms,r)>0 then
  draw_beacon(x-3,y-(done and -1 or 1),done,not done)
 elseif seen and not done then
  figure("candle",x-3,y-4)
 end
 if seen and note and not has(keepsakes,note) then
  -- aside, if the middle is taken
  if (r==room or r==summit or not done) x-=7 y+=10
  figure("letter",x-3,y-3)
 end
end

-- onward is the door that a beacon
-- has just unlocked, if any
function draw_chart(onward)
 cls()
 for r=0,19 do
  if (has(seen_rooms,r)) chart_ways(r)
 end
 for r=0,19 do
  chart_room(r,onward)
 end
 for r=0,19 do
  for wanted,way in pairs(has(seen_rooms,r) and plans[r].locks or {}) do
   local x,y=chart_place(r,way)
   if wanted>beacons() then
    rectfill(x-4,y-5,x+4,y+4,0)
    spr(27+min(wanted,4),x-3,y-4)
   elseif onward and wanted==beacons() then
    circfill(x,y,9,0)
    figure("door",x-3,y-3)
    ring(x,y)
   end
  end
 end
 centred("beacons "..beacons().."/5    notes "..found().."/8",110)
 centred(onward and "the beacon unlocks a door!" or room_name(),2)
 centred(onward and "❎ stay here     🅾️ go there" or "❎ close     🅾️ restart room",120)
end

function show_chart()
 gain(hints,2)
 if show(draw_chart) and show(function()
  draw_room()
  rectfill(0,50,127,76,0)
  rect(-1,52,128,74,7)
  centred("restart this room?",56)
  centred("❎ no, play on     🅾️ yes",66)
 end) then
  sound"again"
  enter(room,dget(2))
 end
end

-- a beacon that unlocks the way to
-- another room offers to take her
function travel()
 for r,plan in pairs(plans) do
  local way=plan.locks[beacons()]
  if way and way<5 then
   if (show(function() draw_chart(true) end)) enter(r+room_steps[way],plan.ways[way]-steps[way]*15)
   return
  end
 end
 show_chart()
end
