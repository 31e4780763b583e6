-- room: a screen of the map

-- the world is 5x4 rooms, which
-- the map holds eight to a row,
-- and the last four at its foot.

--lint: room,region,things,at_cell
--lint: candles,lane,turtle,beacon
--lint: kindled,shut_out,loading
--lint: known,framing

-- @shared map
-- @flag 0 solid
-- @flag 1 opaque
-- @flag 2 wet
-- @flag 3 thing
-- @flag 4 needs_dark
-- @flag 5 needs_light
-- @flag 6 gives_way
solid,opaque,wet,thing,needs_dark,needs_light,gives_way=1,2,4,8,16,32,64

-- sprites of things
candle,sill,gate,lily,star=9,12,13,16,19
star_door,bridge=22,23
beacon_base,arrow,first_note=15,20,160

-- locked doors, by sprite, and the
-- beacons that open each
seals={[28]=1,[29]=2,[30]=3,[31]=5}

-- left, right, up, down
steps=split"-1,1,-17,17"
room_steps=split"-1,1,-5,5"

-- each room's region: garden,
-- cistern, marsh or tower
regions=split("13332113221102200000","")
beacon_rooms,summit=split"19,6,8,1,3",2

-- saved data: 0 format, 1 room,
-- 2 door, and a bit for each
-- room seen (3), room kindled
-- (4), keepsake (5) and hint (6)
seen_rooms,kindled_rooms,keepsakes,hints=3,4,5,6

function has(set,n)
 return dget(set)&0x.0001<<n!=0
end

function gain(set,n)
 dset(set,dget(set)|0x.0001<<n)
end

function beacons()
 local n=0
 for r in all(beacon_rooms) do
  n+=tonum(has(kindled_rooms,r))
 end
 return n
end

function tile(r,cell)
 return mget(r%8*16+cell%17,r\8*16+r\16*16+cell\17)
end

function position(cell)
 return cell%17*8,cell\17*8
end

function adjacent(a,b)
 return abs(a-b)==1 or abs(a-b)==17
end

function place_thing(cell,n,door)
 local x,y=position(cell)
 local t={cell=cell,x=x,y=y,kind=n,shown=0}
 if n==10 or n==26 or n==candle then
  t.kind,t.burning=candle,kindled or n==10
  add(candles,t)
 elseif seals[n] then
  t.kind,t.seal=gate,seals[n]
 elseif n>=first_note then
  t.keepsake=(n-first_note)/2
  if (has(keepsakes,t.keepsake)) return
 elseif n==beacon_base then
  beacon=t
 elseif n==14 then
  turtle,t.heading,t.rest,t.gliding=t,1,0,0
  return
 end
 -- the wall that it sits in shows
 if t.kind==gate or n==sill or n==star_door then
  for step in all(steps) do
   framing[cell+step],framing[cell+step*2]=true,true
  end
 end
 if t.kind==gate or n==arrow then
  for way,exit in pairs(plans[room].ways) do
   local exit_x,exit_y=position(exit)
   if abs(x-exit_x)+abs(y-exit_y)<=16 then
    t.way=way
    -- from behind a gate, no candle
    -- can be reached
    if (exit==door and n==gate) shut_out=true
   end
  end
 end
 at_cell[cell]=add(things,t)
end

-- the turtle's lane, in order
-- from its mooring
function trace_lane(cell)
 add(lane,cell)
 if (cell==turtle.cell) turtle.place=#lane
 for step in all(steps) do
  local n=tile(room,cell+step)
  if (n==24 or n==14) and count(lane,cell+step)==0 then
   trace_lane(cell+step)
  end
 end
end

-- as it is from this door.
-- yields, to spread the work.
function load_room(r,door)
 room,region,kindled=r,regions[r+1],has(kindled_rooms,r) and r!=summit
 flags,things,at_cell,candles,lane,turtle,beacon,shut_out={},{},{},{},{}
 known,framing,loading={},{},true
 local mooring
 for cell=0,270 do
  if cell%17<16 then
   local n=tile(r,cell)
   flags[cell]=fget(n)
   if (n==25) mooring=cell
   if (fget(n,3)) place_thing(cell,n,door)
  end
 end
 if (mooring) trace_lane(mooring)
 cross()
 paint_room()
 cross()
 weigh_corners()
 cross()
 find_depths()
 for t in all(candles) do
  cross()
  if (t.burning) shine(t.cell,1)
 end
 if (beacon and kindled) light_beacon()
 loading=false
end

function light_beacon()
 beacon.alight=true
 shine(beacon.cell,1,beacon_reach)
end
