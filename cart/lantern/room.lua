-- room: a screen of the map

-- the world is 5x4 rooms. ground
-- is the tile under each cell,
-- and known is 1 where tuft has
-- seen or felt firm floor. the
-- backdrop is a screen of ground.
-- @region ground 0xa000 17x16 u8
-- @region known 0xa120 17x16 u8
-- @region backdrop 0x8000 64x128 u8
ground,known,backdrop=0xa000,0xa120,0x8000

--lint: room,region,things,at_cell
--lint: lamps,lane,turtle,beacon,kindled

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
lamp,sill,gate,lily,star=9,12,13,16,19
bridge,eyes,beacon_base=23,40,64

-- flame doors, by sprite, and the
-- beacons that open each
seals={[28]=1,[29]=2,[30]=3,[31]=5}

-- left, right, up, down
steps=split"-1,1,-17,17"

-- each room's region: garden,
-- cistern, marsh or tower. its
-- 12 tiles start at 80+region*12.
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
 return mget(r%5*16+cell%17,r\5*16+cell\17)
end

-- the arrow for an open flame door
-- that tuft has yet to go through.
-- each leads north, or else east.
function way_on(r,cell)
 local east=cell%17==14
 if beacons()>=seals[tile(r,cell)] and not has(seen_rooms,r+(east and 1 or -5)) then
  return east and 43 or 55
 end
end

function position(cell)
 return cell%17*8,cell\17*8
end

function adjacent(a,b)
 return abs(a-b)==1 or abs(a-b)==17
end

function place_thing(cell,n)
 local x,y=position(cell)
 local t={cell=cell,x=x,y=y,kind=n,shown=0}
 if n==10 or n==26 or n==lamp then
  t.kind,t.burning=lamp,kindled or n==10
  add(lamps,t)
 elseif seals[n] then
  t.kind,t.seal=gate,seals[n]
 elseif n==gate then
  -- met from behind, it has to wait
  local door_x,door_y=position(dget(2))
  t.later=not kindled and abs(x-door_x)+abs(y-door_y)<=16
 elseif n>=32 and n<40 then
  if (has(keepsakes,n-32)) return
  t.keepsake=n-32
 elseif n==beacon_base then
  beacon=t
 elseif n==14 then
  turtle,t.heading,t.rest,t.gliding=t,1,0,0
  return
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

function paint_row(y)
 poke(0x5f55,0x80) -- backdrop
 rectfill(0,y*8,127,y*8+7,0)
 for x=0,15 do
  spr(@(ground+x+y*17),x*8,y*8)
 end
 poke(0x5f55,0x60)
end

-- yields, to spread the work
function load_room(r)
 room,region,kindled=r,regions[r+1],has(kindled_rooms,r) and r!=summit
 flags,things,at_cell,lamps,lane,turtle,beacon={},{},{},{},{}
 memset(known,0,272)
 local mooring
 for cell=0,270 do
  if cell%17<16 then
   local n=tile(r,cell)
   flags[cell]=fget(n)
   if (n==25) mooring=cell
   if flags[cell]&thing>0 then
    place_thing(cell,n)
    n=80+region*12+(fget(n,2) and 7 or 0)
    -- a door matches its wall
    if (flags[cell]&opaque>0) n=tile(r,cell-1)
   end
   poke(ground+cell,n)
  end
 end
 yield()
 for y=0,15 do
  paint_row(y)
 end
 yield()
 weigh_corners()
 if (mooring) trace_lane(mooring)
 for t in all(lamps) do
  yield()
  if (t.burning) shine(t.cell,1)
 end
 if (beacon and kindled) light_beacon()
end

function light_beacon()
 beacon.alight=true
 shine(beacon.cell,1,beacon_reach)
end
