pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- lantern
-- by the gate-8 project

-- lit like the pixel maze, by
-- oneearedrabbit

-- light: how much, and where

-- a cell is x+y*17 in its room,
-- and so is its top left corner.
-- the spare column, and a spare
-- row each side of glow, stay 0.
-- @region glow 0x4348 17x16 fixed
-- @region weight 0x4800 17x17 fixed
-- @region aim 0x4c90 17x17 fixed
-- @region field 0x5120 17x17 fixed
glow,weight,aim,field=0x4348,0x4800,0x4c90,0x5120

--lint: flags,easing,stale

-- a flame gives reach-distance,
-- and a cell over 2 is lit
reach,beacon_reach=6.3125,9

local distance={}
for squared=0,162 do
 distance[squared]=sqrt(squared)&-.0625
end

-- add a flame to the glow, or
-- with sign -1 take it away.
-- a cell gets a share of the rays
-- of the two cells before it, and
-- a wall gets none: so shadows
-- are soft, and bend a little.
function shine(source,sign,far)
 far=far or reach
 local x,y=source%17,source\17
 for sy=-1,1,2 do
  for sx=-1,1,2 do
   local rays={}
   for dy=0,min(far,sy<0 and y or 15-y) do
    local share,cell=1,source+dy*sy*17
    for dx=0,min(far,sx<0 and x or 15-x) do
     local falloff=far-distance[dx*dx+dy*dy]
     if (falloff<=0) break
     if dx+dy>0 and flags[cell]&2>0 then
      share=0
     elseif dy>0 then
      share=(dx*share+dy*rays[dx])/(dx+dy)
     end
     rays[dx]=share
     -- quadrants share the axes
     if share>0 and flags[cell]&2==0 and dx+sx>=0 and dy+sy>=0 then
      local at=glow+cell*4
      poke4(at,$at+share*(2-share)*falloff*sign)
     end
     cell+=sx
    end
   end
  end
 end
end

-- what shine() gives to one cell
function light_from(source,cell,far)
 local across,down=cell%17-source%17,cell\17-source\17
 local falloff,rays,share=far-(distance[across*across+down*down] or far),{}
 if (falloff<=0) return 0
 for dy=0,abs(down) do
  share=1
  for dx=0,abs(across) do
   if dx+dy>0 and flags[source+dx*sgn(across)+dy*sgn(down)*17]&opaque>0 then
    share=0
   elseif dy>0 then
    share=(dx*share+dy*rays[dx])/(dx+dy)
   end
   rays[dx]=share
  end
 end
 return share*(2-share)*falloff
end

function glow_at(cell)
 return $(glow+cell*4)
end

-- a wall is lit if its face is
function is_lit(cell)
 if flags[cell]&opaque>0 then
  for step in all(steps) do
   if (glow_at(cell+step)>2) return true
  end
 end
 return glow_at(cell)>2
end

-- a corner takes the mean of the
-- open cells that touch it, so a
-- wall's far side stays dark
function weigh_corners()
 local function open(cell)
  return 1-((flags[cell] or 2)&2)/2
 end
 for i=0,288 do
  poke4(weight+i*4,1/max(1,open(i)+open(i-1)+open(i-17)+open(i-18)))
 end
end

-- bring the field to the glow,
-- in so many frames
function relight(frames)
 easing,stale=frames,true
end

-- above 0 is lit
function aim_field()
 local to_weight,to_aim,before=weight-glow,aim-glow,0
 for at=glow,glow+1152,4 do
  local column=$at+$(at-68)
  local level=(column+before)*$(at+to_weight)-2
  poke4(at+to_aim,level<-1 and -1 or level)
  before=column
 end
 stale=false
end

function darken(frames)
 memset(glow-72,0,1228)
 relight(frames)
end

function ease_field()
 if (stale) aim_field()
 if easing>0 then
  local to_aim,left=aim-field,easing
  for at=field,field+1152,4 do
   local gap=$(at+to_aim)-$at
   if (gap!=0) poke4(at,$at+gap/left)
  end
  easing-=1
 end
end
-- shade: the field as pixels

-- 17 dithers, black to clear
dithers={[0]=0.5}
for i,bit in ipairs(split"15,5,13,7,10,0,8,2,14,4,12,6,11,1,9,3") do
 dithers[i]=dithers[i-1]|1<<bit
end

-- marching squares. a case has a
-- bit for each lit corner, and
-- lists the dark as a polygon
-- through these points:
--  bits 1 2   points 1 2 3
--       8 4          8   4
--                    7 6 5
local cases={}
for points in all(split("23578,12457,4578,13467,234678,1267,678,13568,2356,124568,456,1348,234,128",",",false)) do
 add(cases,split(points,""))
end

local xs,ys=split"0,0,8,8,8,0,0,0",split"0,0,0,0,8,8,8,0"

-- black out the pixels whose
-- centres are in a convex polygon.
-- it runs clockwise, so a falling
-- edge ends rows, and a rising
-- edge begins them.
local function fill_polygon(points)
 local ends={}
 local from=points[#points]
 for i=1,#points do
  local to=points[i]
  local x,y,top,bottom=xs[from],ys[from],ys[from]+.5&-1,ys[to]+.5&-1
  if top!=bottom then
   local slope,side=(xs[to]-x)/(ys[to]-y),1
   if (top>bottom) top,bottom,side=bottom,top,-1
   for row=top,bottom-1 do
    local here,there=x+(row+.5-y)*slope+.5&-1,ends[row]
    if not there then
     ends[row]=here
    elseif (here-there)*side>0 then
     rectfill(here-.5*side,row,there+.5*side,row,0)
    end
   end
  end
  from=to
 end
end

-- the room is copied fully lit,
-- and each cell is then darkened
-- by the light at its corners:
-- a, b, c, d, clockwise
function draw_ground(flicker)
 memcpy(0x6000,backdrop,0x2000)
 local memory=known
 for top=0,120,8 do
  local at=field+top*8.5
  local a,d=$at+flicker,$(at+68)+flicker
  for left=0,120,8 do
   at+=4
   local b,c,case=$at+flicker,$(at+68)+flicker,0
   if (a>0) case=1
   if (b>0) case+=2
   if (c>0) case+=4
   if (d>0) case+=8
   if case==0 then
    rectfill(left,top,left+7,top+7,0)
    if (@memory>0) pset(left+4,top+4,7)
   else
    local dots=max(max(a,b),max(c,d))*4.5+3&-1
    if dots<16 then
     fillp(dithers[dots])
     rectfill(left,top,left+7,top+7,0)
     fillp()
    end
    if case<15 then
     xs[2],ys[4],xs[6],ys[8]=a/(a-b)*8,b/(b-c)*8,d/(d-c)*8,a/(a-d)*8
     camera(-left,-top)
     fill_polygon(cases[case])
     camera()
    end
   end
   a,d=b,c
   memory+=1
  end
  memory+=1
 end
end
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

function set_lamp(t,burning)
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
 if (not carried and is_stranded()) think"❎"
end

function use()
 hint=nil
 if carried then
  local place=beside(holds_lantern) or hero.cell
  if (flags[place]&needs_dark>0) return sound"balk"
  carried=false
  move_lantern(place,beat_frames)
  if (place!=hero.cell) gain(hints,turtle and 4 or 3)
  if turtle and turtle.cell==place then
   turtle.rest,turtle.eager=2,true
  end
  sound"put"
 elseif in_reach() then
  carried=true
  if (turtle) turtle.heading,turtle.eager=1
  move_lantern(hero.cell,beat_frames)
  gain(hints,0)
  sound"take"
 elseif beside(is_burning) then
  set_lamp(at_cell[beside(is_burning)],false)
  gain(hints,1)
 else
  hero.hooting=24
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
 if (way<3) hero.flip=way==1
 if not flags[cell] and carried then
  hero.leaving=true
 elseif flags[cell] and can_enter(cell) then
  glide(hero,cell,beat_frames)
  if (carried) move_lantern(cell,beat_frames)
  if (flags[cell]&needs_dark>0) gain(hints,5)
  hero.bumped=nil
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

-- with every lamp alight, a room
-- is kindled for good
function spread_flame()
 local all_burning=#lamps>0
 for t in all(lamps) do
  if not t.burning and adjacent(t.cell,lantern.cell) then
   set_lamp(t,true)
   if (not kindled) send_sparks(t)
  end
  all_burning=all_burning and t.burning
 end
 if all_burning and not kindled then
  kindled=true
  gain(kindled_rooms,room)
  if (not beacon) sound"kindle"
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
-- draw: a room and all in it

-- art is colour 7 for light and
-- 1 for ink, which is drawn as 0

--lint: sparks

-- dark and light, by region
inks,lights=split"129,0,130,128",split"135,12,15,7"

function set_colours(n)
 pal(0,inks[n+1],1)
 pal(7,lights[n+1],1)
end

-- a sprite with a rim, to show in
-- light and dark: ink for tuft,
-- and light for everything else.
-- pale swaps its ink and light.
function figure(n,x,y,flip,pale)
 local rim=(pale or n<8 and n!=6) and 0 or 7
 pal(1,rim)
 pal(7,rim)
 spr(n,x-1,y,1,1,flip)
 spr(n,x+1,y,1,1,flip)
 spr(n,x,y-1,1,1,flip)
 spr(n,x,y+1,1,1,flip)
 pal(1,pale and 7 or 0)
 pal(7,pale and 0 or 7)
 spr(n,x,y,1,1,flip)
 pal(1,0)
 pal(7,7)
end

-- draw only this share of what
-- follows, sprites included
function veil(share)
 fillp(~dithers[share*16\1]&-1|.75)
end

function centred(text,y,colour)
 print(text,64-print(text,0,-9)/2,y,colour or 7)
end

function puff(t,n)
 for _=1,n do
  local angle=rnd()
  add(sparks,{x=t.x+4,y=t.y+1,to_x=t.x+4+cos(angle)*14,to_y=t.y-4+sin(angle)*12,life=14+rnd(14)})
 end
end

-- a new flame tells all that
-- waits for the lamps
function send_sparks(from)
 for t in all(things) do
  if t==beacon or flags[t.cell]&gives_way>0 then
   add(sparks,{x=from.x+4,y=from.y,to_x=t.x+4,to_y=t.y,life=50,big=true})
   t.seen=true
  end
 end
end

function draw_sparks()
 for s in all(sparks) do
  s.x+=(s.to_x-s.x)/14
  s.y+=(s.to_y-s.y)/14
  s.life-=1
  if (s.big) circfill(s.x,s.y,2,0)
  circfill(s.x,s.y,tonum(s.big),7-pget(s.x,s.y))
  if (s.life<0) del(sparks,s)
 end
end

-- how much of a thing shows.
-- what tuft stands on stays.
function presence(t)
 local cell=t.cell
 local f,lit=flags[cell],is_lit(cell)
 t.seen,t.lit=t.seen or lit,lit
 if (t.seal) t.arrow=way_on(room,cell)
 if (f&needs_dark+needs_light>0) return tonum(cell==hero.cell and not t.keepsake or lit==(f&needs_light>0))
 if (t.kind==eyes) return tonum(not t.seen)
 if (t.kind==gate or t.kind==sill) and can_enter(cell) then
  return 0
 end
 return tonum(lit or t.seen and not t.keepsake)
end

-- a dot for each flame wanted,
-- filled for each that burns
function draw_pips(n,wanted,burning,x,y,dx,dy)
 for i=1,wanted do
  rectfill(x-1,y-1,x+5,y+5,0)
  spr(n+tonum(i<=burning),x,y)
  x+=dx
  y+=dy
 end
end

-- a gate has them along its wall,
-- where they hide nothing
function draw_wants(t)
 local wanted,burning=t.seal or #lamps,t.seal and beacons() or 0
 for l in all(lamps) do
  if (l.burning and not t.seal) burning+=1
 end
 local x,y,dx,dy,span=t.x+1,t.y+1,6,0,wanted*6
 if t==beacon then
  x+=4-span/2
  y=max(1,y-15)
 elseif t.x==8 or flags[t.cell-17]&flags[t.cell+17]&solid>0 then
  dx,dy=0,6
  y+=(y<span+2 or at_cell[t.cell-17]) and 9 or -span-2
 elseif flags[t.cell-1]&solid==0 then
  -- in a corner, the wall is below
  x+=3-span/2
  y+=10
 else
  x+=x+span>118 and -span-2 or 9
 end
 draw_pips(t.seal and 52 or 48,wanted,burning,x,y,dx,dy)
end

function draw_arrow(n,x,y)
 local bob=tick\10%3-1
 if (n==43) x+=bob else y-=bob
 rrectfill(x-1,y-1,9,9,2,0)
 spr(n,x,y)
end

function draw_thing(t)
 local n,x,y,shown=t.seal and 28 or t.kind,t.x,t.y,t.shown
 local phase=(tick+t.cell*37)%128
 if n==lily then
  spr(18.5-shown*2,x,y)
 elseif n==star then
  if (shown>.2) spr(shown<.7 and 21 or phase<16 and 20 or 19,x,y)
 elseif n==eyes then
  -- a bat, which the light drives off
  if t.flown then
   local far=t.flown*t.flown/64
   if (t.flown<99) figure(15,x+sgn(64-x)*t.flown/3,y-far+tick\4%2*2,false,true)
  elseif shown>.9 and phase>10 then
   spr(n,x,y)
  end
 elseif t.arrow then
  circfill(x+3,y+3,7,0)
  draw_arrow(t.arrow,x,y)
 else
  if (n==lamp or t.keepsake) and shown<.6 and phase<32 and flags[t.cell]&needs_dark==0 then
   spr(44+phase\8%2,x,y)
  end
  if (shown==0) return
  if (t.burning) n=10+phase\8%2
  if (n==bridge and not kindled) n=42
  if (t.keepsake) y+=sin(tick/90)-.5
  veil(shown)
  if t==beacon then
   if (t.alight) figure(6,x,y-8,phase%16<8)
  end
  if t.kind==lamp or t.kind==sill or t.kind==gate or t==beacon then
   figure(n,x,y,false,not t.lit and t.kind!=gate)
  else
   spr(n,x,y)
  end
  fillp()
  if (t.kind==gate and (t.seal or not kindled) or t==beacon and not kindled) and t.seen and not t.later then
   draw_wants(t)
  end
 end
end

function draw_hero()
 local n,x,y,flip=1,hero.x,hero.y-1,hero.flip
 if hero.gliding>0 then
  n=hero.way==3 and 5 or 3+tick\4%2
  if (n==5) flip=tick%8<4
 elseif hero.hooting>0 then
  n=7
 elseif tick%200<7 then
  n=2
 end
 if hero.nudge>2 then
  local step=steps[hero.way]
  if (hero.way<3) x+=step else y+=step/17
 end
 local lx,ly=lantern.x,lantern.y-lantern.lift
 if (carried) lx+=hero.arm ly+=n%2+hero.drop
 if (glow_at(hero.cell)>2) rrectfill(x-2+tonum(flip),y-2,11,12,3,7)
 figure(8,lx,ly)
 figure(n,x,y,flip)
end

function draw_room()
 draw_ground(sin(tick/70)/24+sin(tick/23)/40)
 foreach(things,draw_thing)
 if turtle then
  local awake=turtle.awake
  spr(awake and 70 or 68,turtle.x-4,turtle.y+(awake and sin(tick/48)+.5 or 0),2,1,turtle.flip)
  if (not awake) print("z",turtle.x+(turtle.flip and -3 or 8),turtle.y-4-tick\16%4,7)
 end
 draw_hero()
 draw_sparks()
 if (hint) draw_hint()
end
-- hint: what tuft is thinking

--lint: hint

-- a thought is a row of icons:
-- a button, a sprite, or minus a
-- sprite to have it crossed out
hourglass,dark_walk=54,19

function think(...)
 hint={frames=100,...}
end

-- shown only while it holds
function suggest(...)
 if (not hint or hint.frames<1) hint={frames=1,...}
end

-- the flame that does most to
-- light a cell, and its sprite
function culprit(cell)
 local most,worst,icon=0
 local function try(flame,n,far)
  local gives=light_from(flame.cell,cell,far)
  if (gives>most) most,worst,icon=gives,flame,n
 end
 try(lantern,8,reach)
 for t in all(lamps) do
  if (t.burning) try(t,10,reach)
 end
 if (beacon and beacon.alight) try(beacon,6,beacon_reach)
 return worst,icon
end

function wish_for_dark(cell)
 local face=cell
 if flags[cell]&opaque>0 then
  for step in all(steps) do
   if (glow_at(cell+step)>glow_at(face)) face=cell+step
  end
 end
 local flame,icon=culprit(face)
 think(-icon)
 if flame==lantern and carried then
  add(hint,"🅾️",1)
 else
  hint.flame,hint.cell=flame,cell
 end
 if flame==lantern and not has(hints,5) then
  add(hint,dark_walk)
  add(hint,"")
 end
end

-- why she cannot go there
function explain(cell)
 local f,t=flags[cell],at_cell[cell] or {}
 if t.seal or t.later then
  think(hourglass)
 elseif t.kind==gate or t==beacon and not kindled then
  think(10)
 elseif not f or f&needs_light>0 or holds_lantern(cell)
 or t.kind==lamp and not t.burning then
  think(8)
 elseif f&needs_dark>0 then
  wish_for_dark(cell)
 else
  return
 end
 call_for_help()
end

-- show a button until it is learnt
function prompt()
 if not carried and in_reach() and not has(hints,0) then
  suggest"🅾️"
 elseif not carried and not in_reach() and beside(is_burning) and not has(hints,1) then
  suggest("🅾️",-10)
 elseif carried and beside(holds_lantern) and not has(hints,turtle and 4 or 3) then
  suggest"🅾️"
 elseif beside(function(cell) return at_cell[cell] and at_cell[cell].later end) then
  suggest(hourglass)
 elseif room==12 and not has(hints,2) then
  suggest"❎"
 end
end

function draw_icon(icon,x,y)
 if type(icon)=="string" then
  print(icon,x+3,y+4,0)
 elseif icon==dark_walk then
  -- tuft on the stars, two icons wide
  rrectfill(x+1,y+1,22,10,1,0)
  clip(x+2,y+1,20,10)
  for i=0,3 do
   spr(19,x+i*8-tick\2%8,y+2)
  end
  clip()
  figure(3+tick\8%2,x+8,y+2)
 else
  spr(abs(icon),x+2,y+2)
  if icon<0 then
   line(x+2,y+10,x+10,y+2,7)
   line(x+1,y+10,x+10,y+1,0)
  end
 end
end

function draw_bubble(icons,x,y)
 local width=#icons*12
 x=mid(1,x,127-width)
 rrectfill(x-1,y-1,width+2,14,3,0)
 rrectfill(x,y,width,12,2,7)
 for i,icon in ipairs(icons) do
  draw_icon(icon,x+i*12-12,y)
 end
end

function ring(x,y)
 local radius=8+tick\8%3
 circ(x,y,radius-1,0)
 circ(x,y,radius+1,0)
 circ(x,y,radius,7)
end

-- beads that run from beside one
-- point to another
function trail(x,y,to_x,to_y)
 local dx,dy=to_x-x,to_y-y
 local beads=max(abs(dx),abs(dy))/7
 for i=1+tick%12/12,beads do
  local bx,by=x+dx*i/beads,y+dy*i/beads
  circfill(bx,by,2,0)
  circfill(bx,by,1,7)
 end
end

-- over her head, or aside if that
-- would hide what she faces
function draw_hint()
 local flame,x,y=hint.flame,hero.x+4-#hint*6,hero.y-16
 if flame then
  local to_x,to_y=position(hint.cell)
  trail(flame.x+4,flame.y+4,to_x+4,to_y+4)
  ring(flame.x+4,flame.y+4)
  if (flame.burning) draw_bubble({"🅾️"},flame.x-2,flame.y+(flame.y<24 and 16 or -20))
 end
 if hero.way==3 or y<1 then
  y=hero.y+12
  if y>115 or hero.way==4 then
   x,y=hero.x+(hero.x<64 and 13 or -5-#hint*12),mid(1,hero.y-2,115)
  end
 end
 draw_bubble(hint,x,y)
end
-- chart: the map, and the notes

-- the chart is slow to draw, so
-- it is kept while marks move on it
-- @region chart 0xc000 64x128 u8
chart=0xc000

notes=split([[
the storm left an egg in my/hedge. i keep it warm/beside the lantern.
hatched! i name her tuft./she fears the dark, but one/day she will walk in it.
i have set lamps all over/the island, so that she/can follow me about.
my eyes are going. how odd:/with the lamps out, i find/paths i never knew.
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

function draw_keepsakes(y)
 for i=0,7 do
  if has(keepsakes,i) then
   figure(32+i,11+i*14,y)
  else
   circ(15+i*14,y+4,1,7)
  end
 end
end

function draw_note(i,letters)
 rectfill(2,22,125,105,0)
 rrect(4,24,120,80,3,7)
 circfill(63,26,14,0)
 circfill(63,26,12,7)
 sspr(i*8,16,8,8,56,18,16,16)
 for row,text in ipairs(split(notes[i+1],"/")) do
  print(sub(text,1,max(letters)),64-#text*2,40+row*9)
  letters-=#text
 end
 draw_keepsakes(87)
end

-- a room, at 3 pixels to 2 cells.
-- a keepsake still there is "?".
function chart_room(r,doors)
 local left,top,secret=r%5*24+4,r\5*24+2
 for cell=0,270 do
  local n=tile(r,cell)
  local f,x,y=fget(n),left+cell%17*1.5,top+cell\17*1.5
  if cell%17<16 and f&opaque==0 then
   if (seals[n]) add(doors,{x=x-3,y=y-3,seal=seals[n],arrow=way_on(r,cell)})
   fillp(f&wet>0 and 0x7fdf or 0)
   if (n!=gate or has(kindled_rooms,r)) rectfill(x,y,x+.5,y+.5,7)
   secret=secret or n\8==4 and not has(keepsakes,n-32)
  end
 end
 fillp()
 if secret or count(beacon_rooms,r)>0 then
  rrectfill(left+8,top+8,9,9,1,0)
  if secret then
   print("?",left+11,top+10,7)
  else
   spr(52+tonum(has(kindled_rooms,r)),left+10,top+10)
  end
 end
end

function chart_place()
 return room%5*24+12,room\5*24+10
end

-- a room a frame. gives the flame
-- doors that are on it.
function draw_chart()
 local doors={}
 sound"paper"
 scene=function() end
 cls()
 for r=0,19 do
  if has(seen_rooms,r) then
   chart_room(r,doors)
  else
   pset(r%5*24+16,r\5*24+14,7)
  end
  yield()
 end
 memcpy(chart,0x6000,0x2000)
 return doors
end

-- tuft, and the flame doors as they
-- are with so many beacons alight
function mark_chart(doors,alight)
 memcpy(0x6000,chart,0x2000)
 local x,y=chart_place()
 rrectfill(x-3,y-3,13,14,3,0)
 rrectfill(x-2,y-2,11,12,2,7)
 figure(1,x,y)
 for d in all(doors) do
  if d.seal>alight then
   spr(28,d.x,d.y)
  elseif d.arrow then
   draw_arrow(d.arrow,d.x,d.y)
   ring(d.x+3,d.y+3)
  end
 end
end

function close_chart()
 repeat
  yield()
 until btnp(❎) or btnp(🅾️)
 sound"paper"
 scene=draw_room
end

-- true if tuft is to begin again
function show_chart()
 gain(hints,2)
 local doors=draw_chart()
 scene=function()
  mark_chart(doors,beacons())
  draw_keepsakes(104)
  centred("🅾️ begin this room again",120)
 end
 close_chart()
 return btnp(🅾️)
end

-- a new beacon's flame crosses the
-- chart to the door that wants it.
-- that door is shown large below.
function show_news()
 local doors,alight,age,door=draw_chart(),beacons(),0
 for d in all(doors) do
  if (d.seal>=alight and (not door or d.seal<door.seal)) door=d
 end
 if door then
  local x,y=chart_place()
  scene=function()
   local share,flames=min(age/60,1),alight-tonum(age<60)
   local to_x,to_y=x+(door.x-x)*share,y+(door.y-y)*share
   mark_chart(doors,flames)
   if (age>0) trail(x-1,y+4,to_x+4,to_y+4)
   if age<60 then
    figure(6,to_x,to_y)
   elseif door.seal>alight then
    spr(28,door.x,door.y)
    ring(door.x+3,door.y+3)
   elseif door.arrow then
    draw_arrow(door.arrow,door.x,door.y)
   end
   draw_pips(52,door.seal,flames,65-door.seal*3,101,6,0)
   local rise=door.seal==alight and mid(0,age-70,28)\2 or 0
   rect(55,108,72,125,7)
   if (rise>0) spr(55,60,115)
   clip(56,109,16,16)
   sspr(96,8,8,8,56,109-rise,16,16)
   clip()
   if (age==100) print("❎",118,120,7)
  end
  while age<100 do
   age+=1
   if (age==60) sound"kindle"
   yield()
  end
  close_chart()
 end
 scene,queued,using=draw_room
 yield()
end
-- sea: the title and the endings

function halo(x,y,r)
 for ring=1,4 do
  veil(ring*ring/16)
  circfill(x,y,r*(1.25-ring/4)+sin(tick/90+ring/4)*.6,7)
 end
 fillp()
end

function draw_sea()
 cls()
 for i=1,46 do
  if ((tick+i*53)%240>20) pset(i*i*7%127,i*i*i%83,7)
 end
 veil(.5)
 line(0,88,127,88,7)
 fillp()
 for i=1,50 do
  local depth=i*i/64
  local x=i*i*29%139-8+sin(tick/240+i/7)*(1+depth/10)
  line(x,90+depth,x+1+depth/5,90+depth)
 end
end

-- the beam turns, and so shortens
function draw_beam()
 local turn=sin(tick/480)
 for x=6,abs(turn)*110+6 do
  local spread=x/(2+abs(turn)*4)
  for core=1,2 do
   veil(mid(.07,core*(.45-x/260),1))
   line(26+x*sgn(turn),41-spread/core,26+x*sgn(turn),41+spread/core,7)
  end
 end
 halo(26,41,13)
end

function draw_lighthouse(lit)
 if (lit) draw_beam()
 for y=48,98 do
  local half=6+(y-48)\12
  line(25-half,y,27+half,y,0)
  veil((y-48)\10%2==0 and 1 or .25)
  line(26-half,y,26+half,y,7)
  veil(.5)
  line(22+half,y,26+half,y,0)
  fillp()
  line(26-half,y,26-half,y,7)
 end
 rectfill(17,46,35,48,0)
 rect(17,46,35,48,7)
 rectfill(21,36,31,45,lit and 7 or 0)
 rect(21,36,31,45,7)
 rect(24,36,28,45,lit and 0 or 7)
 for i=0,6 do
  line(26-i,29+i,26+i,29+i,7)
 end
 rrectfill(23,89,7,12,3,0)
 -- the rock
 for x=0,78 do
  local top=98+max(x-58)^2/14+sin(x/23)+sin(x/9)*.6
  line(x,top,x,127,0)
  veil(.25)
  line(x,top,x,top+4+sin(x/13)*2,7)
  fillp()
  pset(x,top)
 end
end

function title()
 music(16,1000)
 set_colours(0)
 scene=function()
  draw_sea()
  halo(54,94,38)
  draw_lighthouse(has(kindled_rooms,summit))
  figure(tick%200<7 and 2 or 1,46,90)
  figure(8,55,91)
  rectfill(56,18,119,36,0)
  spr(56,56,20,8,2)
  if (tick%60<45) print("🅾️",87,48,7)
 end
 repeat
  yield()
 until btnp(🅾️) or btnp(❎)
end

function draw_owl(x,y,flying)
 if flying then
  local flap=sin(tick/40)*4
  y-=flap/3
  for side=-1,1,2 do
   for feather=0,2 do
    line(x+3+side*4,y+4+feather,x+3+side*(12-feather*2),y+2+feather*1.5+flap,7)
   end
  end
 end
 figure(1,x,y)
end

function ending()
 local whole,caption,owl_x,owl_y,boat_x,flying=found()==8,"",34,37,140
 music(whole and 20 or 16,2000)
 set_colours(0)
 scene=function()
  draw_sea()
  draw_lighthouse(true)
  spr(46,boat_x,96+sin(tick/100),2,1)
  figure(8,12,38)
  draw_owl(owl_x,owl_y,flying)
  rectfill(0,117,127,127,0)
  centred(caption,120)
 end
 local function say(text,frames,each)
  caption=text
  for i=1,frames or 200 do
   if (each) each(i/frames)
   yield()
  end
 end
 say"the great lamp burns again."
 say"far out, an oar is knocking."
 if whole then
  say"tuft puts down her lantern."
  flying=true
  sound"hoot"
  say("the dark is full of stars.",300,function(t)
   owl_x,owl_y=34+t*t*110,37+sin(t*.7)*24
  end)
  say("",90)
  say("\"is that you, little one?\"",480,function(t)
   owl_x,owl_y,boat_x=144-t*72,76,140-t*60
  end)
  say("",60,function(t)
   owl_x,owl_y=72+t*4,76+t*15
  end)
  flying=nil
  say"\"look at you. you flew.\""
  caption="the end"
 else
  say"it comes no nearer. tuft waits."
  caption=found().." of the keeper's 8 notes"
 end
 repeat
  yield()
 until btnp(🅾️) or btnp(❎)
end
-- story: from frame to frame

--lint: tick,scene,story,pause,queued,using,tune

function _init()
 cartdata"gate8_lantern_1"
 poke(0x5f5c,255) -- no repeats
 pal(1,0)
 pal(7,0x77,2)
 pal(0,0,2)
 tick=0
 menuitem(1,"forget all",function()
  menuitem(nil,"really forget?",function(b)
   if (b&3>0) return true
   memset(0x5e00,0,256)
   run()
  end)
  return true
 end)
 story=cocreate(tell_story)
end

-- the story is one coroutine.
-- it yields once a frame, and
-- sets "scene" to what is drawn.
function tell_story()
 while true do
  title()
  play()
  ending()
 end
end

function _update60()
 tick=(tick+1)%7200
 local alive,why=coresume(story)
 if (not alive) assert(false,trace(story,why))
end

function _draw()
 scene()
end

-- effects are sfx 3-15, in order
effects=split"take,put,catch,snuff,kindle,beacon,balk,hoot,paddle,paper,keepsake,wake,again"

function sound(name)
 for i,effect in ipairs(effects) do
  if (effect==name) sfx(i+2,(name=="paddle" or name=="balk") and 2 or 3)
 end
end

-- floor, lily or star: sfx 0-2
function footstep(f)
 sfx(f&needs_dark>0 and 2 or f&needs_light>0 and 1 or 0,2,hero.cell%4*4,4)
end

function animate_actor(a)
 if a.gliding>0 then
  local x,y=position(a.cell)
  a.x+=(x-a.x)/a.gliding
  a.y+=(y-a.y)/a.gliding
  a.gliding-=1
 end
end

function is_crowded(cell)
 local t=at_cell[cell]
 return (flags[cell] or 0)&opaque>0 or holds_lantern(cell) or t and t.kind==lamp
end

function animate()
 foreach({hero,lantern,turtle},animate_actor)
 hero.nudge,hero.hooting=max(hero.nudge-1),max(hero.hooting-1)
 -- the lantern is held in front, or
 -- wherever there is room for it
 local side=hero.flip and -1 or 1
 if (is_crowded(hero.cell+side)) side=-side
 if (is_crowded(hero.cell+side)) side=0
 hero.arm+=mid(-2,side*6.5-hero.arm,2)
 hero.drop+=mid(-2,(side==0 and 8 or 0)-hero.drop,2)
 lantern.lift+=mid(-1,(not carried and holds_lantern(lantern.cell) and 5 or 0)-lantern.lift,1)
 ease_field()
 if turtle then
  local awake=is_lit(turtle.cell)
  if (awake and not turtle.awake) sound"wake"
  turtle.awake=awake
 end
 for t in all(things) do
  -- each looks every 4th frame
  if ((t.cell+tick)%4==0) t.goal=presence(t)
  if (t.kind==eyes and t.seen) t.flown=min((t.flown or 0)+1,99)
  t.shown+=mid(-.125,(t.goal or 0)-t.shown,.125)
 end
 if hint then
  hint.frames-=1
  if (hint.frames<0) hint=nil
 end
 -- the water drifts, row by row
 if (tick%2==0) paint_row(tick\2%16)
 if tick%32==0 then
  local n=87+region*12
  for row=0,7 do
   local at=n\16*512+n%16*4+row*64
   poke4(at,$at<<>4)
  end
 end
end

function wait(frames)
 for _=1,frames do
  animate()
  yield()
 end
end

-- floor is remembered once lit,
-- or felt from close by, as is
-- a thing that stands in the way
function remember()
 for cell=tick%4,270,4 do
  if flags[cell]==0 and $(glow+cell*4)>2 then
   poke(known+cell,1)
  end
 end
 for step in all(steps) do
  local cell=hero.cell
  for _=1,3 do
   cell+=step
   local t=at_cell[cell]
   if (t and t.kind!=eyes) t.seen=true
   if (not flags[cell] or flags[cell]&solid+opaque+wet>0) break
   poke(known+cell,1)
  end
 end
end

-- the light fades, and tuft
-- crosses the dark to the door
function enter(r,door)
 darken(6)
 things,sparks,pause,queued,using,hint,turtle={},{},0
 memset(known,0,272)
 wait(6)
 carried,hero.leaving=true
 glide(hero,door,10)
 glide(lantern,door,10)
 wait(10)
 load_room(r)
 shine(door,1)
 relight(10)
 dset(0,1)
 dset(1,r)
 dset(2,door)
 gain(seen_rooms,r)
 set_colours(region)
 if (tune!=region) music(region*4,1500,3)
 tune=region
end

function take_keepsake()
 local t=at_cell[hero.cell]
 if not (t and t.keepsake) or flags[t.cell]&needs_dark>0 and is_lit(t.cell) then
  return
 end
 at_cell[t.cell]=nil
 flags[t.cell]=0
 del(things,t)
 gain(keepsakes,t.keepsake)
 sound"keepsake"
 puff(t,12)
 wait(24)
 local letters=0
 scene=function()
  if (letters<1) draw_room()
  draw_note(t.keepsake,letters)
 end
 repeat
  yield()
  letters=min(letters+.7,99)
 until letters>30 and (btnp(🅾️) or btnp(❎))
 scene,queued,using=draw_room
 yield()
end

-- the sparks arrive, and it flares
function greet_beacon()
 if beacon and kindled and not beacon.alight then
  wait(40)
  sound"beacon"
  puff(beacon,16)
  light_beacon()
  relight(48)
  wait(48)
  if room!=summit then
   wait(30)
   show_news()
  end
 end
end

-- a press waits for the next beat,
-- and a way waits behind 🅾️.
-- else the last way held goes on.
function read_act()
 local held
 if (btnp(🅾️)) using,queued=true
 for way=1,4 do
  if (btnp(way-1)) queued,hero.bumped=way
  if (btn(way-1) and (not held or way==hero.way)) held=way
 end
 return using and 5 or queued or held
end

-- @play dset(0,1) dset(1,tx\16+ty\16*5) dset(2,tx%16+ty%16*17) story=cocreate(function() play() tell_story() end)
function play()
 hero={cell=124,x=40,y=56,gliding=0,nudge=0,hooting=0,arm=6.5,drop=0,flip=false}
 lantern={cell=124,x=40,y=56,gliding=0,lift=0}
 flags,at_cell,region,tune,carried={},{},0,nil,true
 scene=draw_room
 if dget(0)>0 then
  enter(dget(1),dget(2))
 else
  enter(16,124)
  carried=false
  move_lantern(126,1)
 end
 repeat
  local act=read_act()
  pause-=1
  if pause<=0 then
   if (not using) queued=nil
   using=false
   beat(act)
   pause=(act or turtle and turtle.gliding>0) and beat_frames or 0
   take_keepsake()
   greet_beacon()
  end
  if (pause<beat_frames) remember()
  if hero.leaving then
   enter(room+split"-1,1,-5,5"[hero.way],hero.cell-steps[hero.way]*15)
  elseif btnp(❎) and show_chart() then
   sound"again"
   enter(room,dget(2))
  end
  prompt()
  wait(1)
 until room==summit and kindled
 wait(150)
end
__gfx__
00000000710001707100017071000170000000007100017000010000710001700001100000000000000100000000100000000000111111110000000000000000
00000000171117101711171017111710710001707711177000171000171117100010010000001000001710000001710000000000171771710000000010000001
00000000777177701111111077717770171117107777777000177100717171700011110000010000017771000017771011111111171771710077770011011011
00000000717171707171717071717170777177707777777001777710777177700177771000010000017777100177771011111111171771710717717011111111
00000000777177707771777077717770717171701777771017771771111711100171171001111110011111100111111001000010171771717771177701111110
00000000111711101117111011171110777177707177717017711771717171700177771000111100001111000011110001000010171771717717717700011000
00000000711111707111117071111170711711707117117017711171711711700111111000011000000110000001100001000010171771711111111100000000
00000000071017000710170071001700007170000710000001111110071017000000000000111100001111000011110001000010111111110000000000000000
00777000000000000000000000070000000700000000000011777711717717710000000000000000000000000700077011111111111111111111111111111111
07777700007770000000000000070000070707000000000017111171717717710000000000777700000010007770777017777771177777711777777117777771
77717770077777000007000000777000007770000007000071117117717717710000000007000070000100007700770017717771177177711771777117717771
77171770077177000070700077777770777177700077700071177717717717710007700007000070000100000000000017711771177117711771177117711771
77717770077777000070700000777000007770000007000071117117717717710007700007000070011111107000000717111171171111711711117117111171
07717700007170000007000000070000070707000000000071111117717717710000000007000070001111007000007717171171171711711717117117171171
00717000000000000000000000070000000700000000000071111117717717710000000000777700700110070000007717711771177117711771177117711771
00000000000000000000000000000000000000000000000071111117111111110000000000000000077777700000000011111111111111111111111111111111
00011000000001110001000000000000111111000011110000011000111111110000000077777777700000070007000000000000000700000000000077000000
00177100000117710017100000000000177771100177771000177100177777710000000071717777000000000007700000000000000000000000000777700000
01777710001777110017100077700777171177711771177100177100117777110000000077177777000000007777770000070000000700000000000077000000
01717710017717710011100071777717177777711717717101777710171771710770077077777777000000007777777000707000707770700000000777700000
17777771017177100177710077700777171111711717117117711771177117710700007077771717000000007777770000070000000700007000007777770007
17771771011771000177710000000000177777711771777117111171177777710000000077777177000000000007700000000000000000007777777777777777
17777771017110000177711000000000177777710177777117777771111111110000000077777777000000000007000000000000000700000711111111111170
01111110171000001111111100000000111111110011111111111111000000000000000077777777700000070000000000000000000000000077777777777700
07770000077700007771777777771777007000000070000011111110000700000777000000000000000000000000000000000000000000000000000000000000
70007000777770007771177777711777070700000777000001000100007770000077000000000000000000000000000000000000000000000000000000000000
70007000777770007771111111111777700070007777700001111100077777000077000000000000000000000000700000000000000000000000000000000000
70007000777770007711771111771177700070007777700000111000777777700077000000000000000000000007700000000000000000000000000000000000
07770000077700007717117117117177077700000777000000010000007770000077000000000000000000000007700000000000000000000000000000000000
00000000000000007717117117117177000000000000000000101000007770000077000077770007770777000077777000777700077707700777077700000000
00000000000000007711771771771177000000000000000001010100007770000077000770077000777007700007700007700770007770770077700770000000
00000000000000007711111111111177000000000000000011111110000000000077000000077000770007700007700077000077007700000077000770000000
11111111000000007711711771171177000000000000000000000777700000000077000077777000770007700007700077777777007700000077000770000000
17777771000000007711177117711177000007777000000000007177170077700077000770077000770007700007700077000000007700000077000770000000
11111111000000007771111111111777000071771700000000077711777071770077000770077000770007700007700077000000007700000077000770000000
01111110000000007777171111717777000777117770000000077177177077700077000770777000770007700007707007700077007700000077000770000000
00177100000000007711111111111177000771771770777000711111111770000777700077707707777077770000770000777770077770000777707777000000
00177100000000007717777777777177007111111117711700077777777700000000000000000000000000000000000000000000000000000000000000000000
01111110000000007111111111111117000777777770777000077000077000000707070707777777777777777777777777777777777777777070707070000000
11111111000000007171717171717117000077007700000000770000007700000000000000000000000000000000000000000000000000000000000000000000
77777777777777777777777700000000000000007700007777777777000000007777777007770077707777777777770777777777777777777777777700000000
77777777777777777717777700770000007700007007700771777177077000007777700000070077707000077000070777777777777777777771777707770777
77777777777777777171777707700000077000000077770011111111700700007770000770000077707077077077070777777777777777777777177707770777
77777777777171777717771700000000000000000770707071777177000000007000070000700007707077077077070777777777777777777777117700000000
77777777777717777717717100000000000000000070000011111111000000000007000770007000707000077070070777777777777777777771771777077707
77777777777777777777771700000770000007707000000771777177000000000700070000700070707777777077070777777777777771777777777777077707
77777777777777777777771700007700000077007770077771777177000000000000000000000000700000000077000777777777777777777777777700000000
77777777777777777777777700000000000000007700007777777777000000007077777777777707777777777777777777777771771777717777777100700070
00000000700000070000000000000000777000000000077700700000000007007777777777777777777777770000000000000000770777777777777700000000
77777777007777000707707000000000770777777777707707077777777770707777777771777777777111770070000000000700770777077007700700000000
00000000077777700707707000777000770707700770707707700000000007707777777777777777771111170070000000000700070770077007700700000000
77707770007777000000000000000000770777700777707700777777777777007777777777777777777717770070070000700700700070770000000007770000
77707770000000000707707000000000770770000007707707000000000000707777777777777117711717770000070000700000770000777007700700000000
00000000070770700707707000000000770777077077707707707770777077707777777777777777111177770000070000700000777007777007700700000000
70777077070770700000000070000077700000077000000770000000000000077777777777777777717777770000000000700000777007777007700700000000
00000000000000007777777700000000007000700700070077777777777777777777777777777777777777770000000000000000700000077777777700000770
00000700000000007000070000000007777777777777777777777777000000070000000000000000777777770000000077777777777000777777770007777777
00000770000000007700070000000777777777777777777777711777077777007777777007077070000000000000000077777777700070777777707070777777
00000777700000007777777777777707777777777777777777177177070007007777777007077070707707700770000077777700007770077777077077077777
00000707777000000700000000000700777177777771777771711717070007000000000007777770707707700007700077770007777000007770777077707777
00000707707700000777777777007700777777777777777771711717077777007770777700000000707707700000000077000777700007777707777077770777
00000707770070000077777770077000777777777777777777177177000000007770777707707070707707700000000070077000007777777077777077777077
00000700700000007000007000000070777777777777777777711777007070700000000007777770000000000000000070000000777777770077770007777007
00000700000000000770700077077000777777777777777177777777700000000707070700000000777777770000000077777700077777777777777777777777
f5f5f5c5f5f5f5f5f5f5f5f5f5f5f5f5f5f50606060606060606060606f5c5f535353535353535053535353535353535b6b6c686c6b6c6c6c6c6c6c6b6b6b6b6
b6b6b6b6c6c6c6c6c6b6b6b686b6b6b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f50606d00606060606060606060606f5f5063636363636363636363636f5c5f535454545353545e14535353535353535b6c6a69686c6f6f6f6f6f6f6c6c682b6
b6b682c6f6f6f6f6f6c6c6c6d0c6c6b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5d5e5c5c5c516c5c5c516d5c5c590f5f5363636363631313136363636f5c5f535222515353505051545353535353535b686868696f6f6f6f6a1f6f6f6f6c6b6
b6c6f6f6f6f6f6f6f6f6f686868690b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5c5c5c5c5c5c5c5c5c5c5c5c5f5f5363631313131363131313131f5d5f535050535354505050555458245353535b6d68686f6f6f6f681818181f6f6f6b6
b6f6f6f6f63131313131318686a686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5d5c5c516c5e5c516c5c5d5c5f5f536363136363636363636363106c5f535456145450515050505251505453535b6868686f6f6f6f681f6f681f6f6f6b6
b6f6f6f6f631f6f6f6f6f686868696b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f506c00606f5f5f5f5f50606066106f5f536d5c536363636363636c5d5c5e5f535059205150505050515050505053535b69686a6f6f6f6f681f6f681a1f6f6b6
b6f6f6313131f68181818186d69686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5c5d5060606f506c5c5e5c5d5f5f5c5d5c5c5c5c5d5a0c5c5c5d5c5c5f535059225051505050505150505053535b686869686f6f6f681f6f6f6f6f6f6b6
b6f6f631f6f6f681f6f6f6f6868686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5d5e5c5c5c5d5c561c5c5d5c5c5c5f5f5c5d516c5e5c5d5f5c5c516d5c5c50645450515059005233305900525154545c6a6868696f6f6f681f6f6f6f6f6f6b6
b6f6f631f6f6f681f6f6f6f6f6a686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5c5c5c5c5c5f5c5c5c5c5c5c5f5f5d5d5d5d5d5d5d5f5d5d5d5d5d5d5d50505050505050524340505050505d1058686868686869181e0f6f6f60717f6b6
b6f6f631f6f6f681f6010101318686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c516c5c516c5f5c5c54656d5c5f5f5f506c5c50682f5f5c5c5e5d5c5c5f535350525050515050505051505054535b686868686f6f6f6f6f6f6f62737f6b6
b6a68686f6f6f681f601f6f6f68696b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5c5c5d5c5c5f5c5d56676c5c5f5f5f5d5c5c5c506f5f5c5c516d5c5c5f535450505150505050515050575757535b6d686a686f6f6f6f6f6f6f6f6f6f6b6
b6868696f6f6f681f601f652f696d6b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5c5d5c5e5c5f5d5c5c5c5c5d506060690c5c5c5e506f5c5c5c5d5c5c5f535550505051505050505157575017535b68686968686f6f6f6f6f6f686a686c6
c6d68686869181e0f6010101f68686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f590c516c5c5d5c506c5e5d5c5c5c5c5c5d0d5c5c5c5c5d506c5c5c5d5c5f5f535350515250505051505757501017535b6b68686968686717171717186869686
9686868686f6f6f6f6f6f6f6f686a6b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5c5c5c5c5c5c5c5c0c5c5c5c5c5c5f5f5f5d5d5e5d5d5d5c0d5d5e5d5d5f5f535353555050505050555757575757535b6b6a68686f6f6f6f6f6f6f68686d6b6
b686a6868671717171717171718686b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5f5f5d0f5f5f5f5f5f536363636f5f5f5f5f5f5c5c5f5f5f5f5c5c5d5f5f5f535353535353515250535357575753535b6b6b6d686f6f6f6f6f6f6f6f6b6b6b6
b6b68686d6f6f6f6f6f6f6b6b6d0b6b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
f5f5f5c5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f535353535353535053535353535353535b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6
b6b6b6b6b6b6b6b6b6b6b6b6b696b6b6000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35454505453545454545454545454535353535353535353535353535353535353535353535353505353535353535353535353545454545454545454545454535
35354545454545454545454535153535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
352505051535050505152505050515353535353535353535353535353535353535454545354545c1454535454545453535354575757575757575757575757535
35457575757575757575757545054535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35150505054515354582454545350535353535353545454545453535353535353590251535050505150535050525903535457575757531313175753131127535
35757575757531313131757575052535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35052505052505357575757575450535353535454525151565654545358235353545450535052505350545050545453535757575313131753131313175757535
35757575053131757531757575050535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35050545454545457575757575750535353545550505859505250505453535353515050535051505350505150505053535757575317575757575317575757535
35757575157575757531310505051535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35050575757575757575150505050535353515050505a5b505050590153535353505454545053505454545454545153535750505050575757505051575753535
35757575017575757575750525159035000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35052575757575757575927575757535353515250505051505050505153535353505050505153505050515250505053535550515050525351505050525154535
35757575017575757575051505050535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35150531317575757575757575757535353515052505051505051505454545454505054535454575757575754535053535355505150505350515250505051535
35757575017565757505150504050535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
3505057531313101010101017575753535351505050505050505050505d015150505052535757575757575757535053535450505050505350505050505055535
352505050505c0050505050505050535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35050575757575757575750175757535353535050525151525050505353535353515054545750101017575757535053535050525051535354505150505053535
35050505150565050525050505051535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35250575757575757575754275757535353535350505051505550535353535353505050515010175017575907535153535150505050535820505901505453535
35450515453535051505050505159035000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35050575757575757575757575651545454545454505053535353535353535353545053535757575010101017535053535052515050535351505050505153535
35550505253535050590051505053535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35150505250515233305051505d00505050515050505253535823535353535353505054582454575757575754545054545450505150545452515050555454545
45450505054545050505150555353535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
359005050505052434050525056505353535353555153535353535353535353535059292b1054545453505050525d00505050505050505c0050505050505d005
050505050505c0050525050535353535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35353515055505051505050535353535353535353535353535353535353535353525053535051525023555150535353535353535051535353535150535353535
35353505253535350515053535353535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
35353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535353535
35353535353535353535353535353535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
__label__
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhnnnnhhhnnnhnnnhhhhnnnnnhhhnnnnhhhnnnhnnhhnnnhnnnhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhnnhhnnhhhnnnhhnnhhhhnnhhhhnnhhnnhhhnnnhnnhhnnnhhnnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhhhnnhhhnnhhhnnhhhhnnhhhnnhhhhnnhhnnhhhhhhnnhhhnnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhnnnnnhhhnnhhhnnhhhhnnhhhnnnnnnnnhhnnhhhhhhnnhhhnnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhnhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhnnhhnnhhhnnhhhnnhhhhnnhhhnnhhhhhhhhnnhhhhhhnnhhhnnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhnnhhnnhhhnnhhhnnhhhhnnhhhnnhhhhhhhhnnhhhhhhnnhhhnnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhhhnnhnnnhhhnnhhhnnhhhhnnhnhhnnhhhnnhhnnhhhhhhnnhhhnnhhhhhhhhhhhhhhh
hhhnhhnhhhhhhhhhhhhhhhhnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnnhhhnnnhnnhnnnnhnnnnhhhhnnhhhhnnnnnhhnnnnhhhhnnnnhnnnnhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhnnnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnnnnnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnhnhnhnhnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnnnnnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnhhnhhhnhhnhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhnnnnnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnnnnnnnnnnnnnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnnnnnnnnnnnnnnnnnnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnhnhnhhhhhhhhhhhhhhhhnhhhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnhnhnhnhnhhhhhhhhhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnhnhnhnhnhhhhhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnnnnnnnnnnhnhnhhnhhhnhhhnhnhnhnhnhnhnhnhnhnhnhhhnhhhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnnnnnnnnnnhnhnhhhhhhnhnhnnnhnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhnnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnnnnnnnnnnnnhnhnhhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhhhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnnnnnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnnnnnnnnnnnnhnhnhhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnnnnnnnnnnnnnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnnnnnnnnnnnnhnhnhhnhnhnhnhnhnhnhnhnnnhnnnhnhnhnhnhnhnhnhnhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnnnnnnnnnnnnnhnhnhhhhhhhhhhhhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnhnhnhnhnhnhhhhhhhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnhnhnhnhnhnhhhhhhhnhnhnhnhnnnhnnnhnnnhnnnhnnnhnnnhnhnhnhnhnhnhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnhnhnhnhnhnhnhnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnhnhnhnhnhnhhhhhhhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnhnhnhnhnhnhnhhhhhhhnhnnnhnnnhnnnhnnnhnnnhnnnhnnnhnnnhnhnhnhnhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnhnhnnnnnnnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnhnhnhnhnhnhnhhhhhhhnhnhnhnhnhnhnnnnnnnnnhnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhnhnhnhnhnhnnnnnnnnnnnnnnnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
nhnhnhnhnhnhnhnhhnnnnnnnnnnnnnnnhnhnhnnhnnnhnnnnnnnnnnnnnnnnnnnhnnnhnnnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnhnh
hhhhhhhhhhhhhhhhhnnnnnnnnhhhnnnhnhnhhnhnhnhnhnhhnnnhhnnnnnnnnnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnnnnnnhhhhhnnnhnhnhhnhnnnhnhnhhhhhnhnnnnnnnnnnnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhnnhhhhhnnhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnnnnnhhhhhhhnhnhnhhnhnnnhnhhhnhhhnhhnnnnhhnnnnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnhnnnhhhhhhhhh
nhhhhhhhhhhhhhhhhnnnnnnhhhhhhhnnhnhnhnnhnnnhnhnnnhnnnhnnnhnnhnnnnnnhnnnhnhnhnhnhnhnhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnnnnnhhhhhhhnhnhnhhnhnhnhnhhnhnhnhnhnnnhhhhnnnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnhhhhnnnhhhh
hhhhhhhhhhhhhhhhhnnnnnnhhhhhhhnnhnhnhhnhnhnhnhnnnhnnnhnnhnnnnhnnnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhnnnnnnhhhhhhhnhnhnhhnnnhnhnhhhhhnhhhhnnhnhhnhnnhnhnhnhnhhhhnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhnnnhhhhhhhhhhhnnnnnnnhhhhhnnnnhnhnhhnhnnnhnhnhhhhhnhnnhnnnnhnnnnnhnnnhnhnhnhnhnhnhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hnhhhnnnnnnnnhhhnnnnnnnhhhnnhhhhnhnhnhhnhnhnhnhnhhhnhnnnhhhhhhnnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnn
nhnhnhnhnhnhnnnhnhnnnnnnnnnhnhnhnnnnnnnnnhnnnnnhhhhhnhnhnnnnnnnhnhnhnhnhnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhnnnhhhhhhhhhhhhhhhhhhhhhhhnnnhhhhhhhhhhhhhhhhnnhnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
nhhhhhnhnhnhnhnhnhnhnhnhnhnhhhhhnhnhnhnhnhnhnhnhnhnhnhhhhhnhnnnnnnnhnnnhnhnhnhnhnhhhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
nhhhhhhhnhnhnhhhhhhhnhnhnhhhhhhhhhnhnhnhhhhhhhnhnhnhhhhhhhhhnhnhnhnhnnnnnhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhnhnhnhnnnnnhnhnhnhnhnhhhnhhhnhhhhhhhhhnnnnnhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhhhnhnhnhnhnhnhhhhnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhnhnhnhnhhhnhhnnnnnnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnnnnhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnhnhhhnhhhnhhhhhhhhhhhhhhhhhhnnnnnnhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnnnnnnnhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhhhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhnhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhnhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh

__gff__
00000000000000000009090049490d002c00001c00001a4d05050d020909090908180818080808080b000000000000000000010100000000000000000000000009000101000000000000000000000000000000030303010501010101000000030303010501010101000000030303010501010101000000030303010501010101
__map__
5f5f6060606060606060605f5f5f5f5f7778787878787878787878787878787777777777777878787878787777777777777778787878787878787877777777776b6b6c6c6c6c6c6c6c6c6c6c6c6c6b6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f60636363636363636363605f6060607876757974747440747474797574097777777777787b7b7b7b7b7b787777777777787b7b7b7b7b7b7b7b7b77787878776b6c6a686868696a68686869686a6c6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636363636363636363635f5c5e5c740d7574747474757474747475747477777777787b74747675747b7b78777777777b7b13131313137b7b7b77767475776b6868686f6f6f6f6f6f6f6f6868686b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636363636363635c23635f5c5f5f7778137b7b7b7b7b7b7b7b7b7b770c777777777b740974747409747b7b777777777b7b137b7b7b1313137416747474776b68686f6f18181818180e0a6868686b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636363636363631363635f5d5f5f777b13137b7b7b7b7b7b7b7b7b7774777777777b747475407474747b7b777777777b7b7476097b7b7b7b7b77744074776b686a6f6f186f6f6f6f6f6f6868696b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636363636363631313635f5c5f5f777b7b1313101010101010107b7774777777777b757474747475747b7b777777777b747474747b7b7b7b7b78747474776b68686f6f181a6f6f6f6f6f6f696d6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636313131310131313635f5c5f5f777b7b7b7b7b7b7b7b7b7b107b7874777777777b740974747409757b7b777777777b74767474181818181818747576776b6d686f6f186f6f6f6f6f6f6f6f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636310636163616363635f5c5f5f77747574747474757474747475747677777777777b74747475747b7b77777777777b137b177b187b7b7b7b77747409786c68686f6f186f6f6f6f6f6f70716f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63636310636363636363635f5c605f77107a097a7a7a7a097a7a7a09780c7777787877787a7a1f7a7a787878777777777b137b177b187b7b7b7b7774740d746868686f6f186f6f6f6f6f6f72736f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5c5c5d10635c295d636363605d5c5f77107b7474747475747474747574747777277477747475747474747c7d787777777b1313177b0e7b7b7b7b780d7878776b68686f6f186f6f6f6f6f6f6f6f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5c5e5c63635c5c5c63635c5c5c5c5f77107b7b7b7b7b7b7b7b7b7b7b77747777747616297474767475747e7f747777777b7b13177b187b7b7b7b7b747b7b776b6a686f6f186f6f6f6f6f6f6a266f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5c5c5c63635c5c5c63635c64655d5f77101010107b7b7b131010107b78747777777777747574747474757474747777777b7b13177b187b7b7b7b7b747b7b776b6968686f196f6f6f6f6f6f68686f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5d615c5c5e5d5c5c5c5c5d66675c5f777b7b7b10131313137b7b107574767878787878797474747574747479757878787674747574197b7b7b7974747479776b6d6868686a686868171717686f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5c5c5c5c5c5c5c5c615c5c5c5c5c5f777b7b7b7b7b7b7b7b7b7b7b7575757574747474747476747474767474747474747474747474767474747474767474776b6868686868686d6f6f6f6f6f6f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5f5c5d5c5e5c5c5d5c5c5c5e5d5f5f77777b7b7b7b7b7b7b7b7b7b7579777777777777747475747474747777777777777779747475747474747c7d747477776b6b68686a686b286b6f6f6f6f6f6b6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5f5c5f5f5f5f5f5f5f5f5f5f5f5f5f7777777777777777777777777777777777777777777777747777777777777777777777777777777777777e7f777777776b6b686b6b6b6b6b6b6b6b6b6b6b6b6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5f5c5f5f5f5f5f5f5f5f5f5f5f5f5f5f6060606060606060606060605f5f5f777777777777777477777777777777776b6b6c6c6c6c6c6c6c6c6c6c6c6c6c6b6b6b686b6b6b6b6c6c6c6c6c6c6c6b6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f600d60606060606060606060605f5f5f5e5d5c61636363636363636360605f777878787778787478787778787878776b6c6f6f6f6f6f6f6f6f6f6f6f6d686b6b6b0d6c6c286c6f6f6f6f6f6f6f6c6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5d5c5c5c5e5d5c5c5c5c5d5e5c6060605c5d5c63636363636363636363635f777409757774747675747774747574776b6f6f6f6f6f6f6f101010131368696c6c6c68686f6f6f6f6f6f6f6f6f6f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f636363636313636363635c5c5c0d5c5d5d5d5d63636363636363636363635f777474741674747474741674747974776b6f6f1313131368106f6f6f6f686868680d6868681010101010106f6f6f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f636363131313636363635c5c5d605f5f5c5d1010131363131313636363635f777674747774757474747775747474776b6f6f136f6f6f1a6f6f6f6f6f686a6b6b6c6a686f6f6f6f6f6f101010106f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f636363136363636363635c615c5c5f5f5c5d6363631013136310101010105f777474747716780d7878777b7b137b776b6f6a686f6f181818180e181968686b6b09686918181818186f6f6f6f106f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63635c5d6363636363635c5c5c5d5f5f5c5d6363636363636363636363105f77797474787574747474787b13137b776b6f6f106f6f186f6f6f6f6f6f69686b6b6d686f6f6f6f6f186f6f6f6f106f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f63635e5c5c09101010635d5c5e5c5f5f5c5d5c5c5c5c5d5c5c5c5c5d63105f777474757a74747675747a7b747b7b776b6f6f106f6f186f6f6f70716f686d6b6b6f176f6f6f6f6f1818186f6f106f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f636363106363636310105c615c5c5f5f5d620962626262096262620963105f77747474787479747974787b747474776b6f6f106f6f186f6f6f72736f176f6b6b6f176f6f6f6f6f6f6f186f10106f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f636363106363636363635c5c5d5c5f5f5c5f5c5c5c5c5d5c5c5c5c5d5c5c5f777574747a74757474747a75747674776b6f6f106f6f1818186f6f6f6f176f6b6b6f176f6f0e18181818186f106f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f636310106363635f5f5f5c5c5c5c5f5f5c5f5c5c5e5c5d5c5c5c5e5d5c5c5f777479747874747674757874747475776b1313686f6f6f6f186f6f6f6f176f6b6b6f176f6f186f6f6f6f6f6f106f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5c5c5c5d5c5c60285f5f5c615c5d5f5f0c605c5c615c5d405c5c615d5c5c5f777474740c75747474740c74747674776b136f6f6f6f6f6f186f6f6a68696c6b6b6f176f6f196f6f6f6f6f6f136f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5d615c5c5e5d5c6060605d5c5c5c5f5f5c5d5c5c5c5c5d5c5c5c5c5d5c5c5f777674757774747475747774747574776b6868686a686868686968686868096b6b6f686a6869686f6f6f6f6f136f6f6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5c5c5c5c5c5c5c5c0c5c5c5c5e095f5f5d5e5d5d615d5d5d5d5d615d5d5e5f777474747777747474777774797409776b6d68686868686868686840686a686b6b6f6a68686868686a6868686868686b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5f5c5d5c5f5f5f5f5f5f5c5c5d5f5f5f5f5f5c5c5c5c095c5c5c5c5c5f0d5f777777777777757674777777777777776b286b0d6b6b6a68686869686d6b6b6b6b6b6f6f6f68686d68696a6868686b6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5f5f5f5c5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5c5f777777777777777477777777777777776b6b6b686b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b6b686b6b6b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
__sfx__
490300001a0250000000000000001c025000000000000000190250000000000000001e02500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
19030000150301a0312101500000170301c03123015000001a0301e03126015000001c03021031280150000000000000000000000000000000000000000000000000000000000000000000000000000000000000
310600003203032020320150000034030340203401500000360303602036015000003903039020390150000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0105000021130261302d1250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
010500002d120261301a0350000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
610600001a6242d631326252d04032040320303201500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
910600002d634266311a6210e61500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
310b00001a6242d625265452a5452d545325403253232522325150000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
391000000e634266351a54021540265402a5402d5402f5502f5422d54032550325423253232522325150000000000000000000000000000000000000000000000000000000000000000000000000000000000000
49040000130400e033000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
310800001e0442105120035000001c0441e0511e0421d025000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
91050000156141c621156150000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
490300002d61032620000002a6102f615000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
310d00002a0552d0552f0502f04532050320452f0552d0502d0402d0302d025000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
180600001a03121031000001f03126031000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
300700002f0352d0352a0352803526035230352103500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
312400002a0302a0252d0302d0252f0302f0202f0150000000000000000000000000000000000000000000002d0302d0252a0302a025280302802028015000000000000000000000000000000000000000000000
492400000e0240e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0250000015024150201502015020150201502015020150201502015020150201502015020150201502500000
3124000000000000000000000000260302602528030280252a0302a0202a01500000000000000000000000000000000000000000000000000000002d0302d0252803028020280150000000000000000000000000
492400000b0240b0200b0200b0200b0200b0200b0200b0200b0200b0200b0200b0200b0200b0200b0250000009024090200902009020090200902009020090200902009020090200902009020090200902500000
31240000230302302526030260252b0302b0202b01500000000000000000000000002a0302a0202a0150000000000000000000000000000000000000000000002603026025210302102021015000000000000000
49240000130241302013020130201302013020130201302013020130201302013020130201302013025000000e0240e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e0200e02500000
3124000000000000000000000000000000000000000000002a0302a02528030280252603026020260150000000000000000000000000000000000000000000000000000000000000000000000000000000000000
492400000902409020090200902009020090200902009020090200902009020090200902009020090250000000000000000000000000000000000000000000000000000000000000000000000000000000000000
311e00002f03500000000002f03500000000000000000000000000000036035000000000000000000000000000000000003203500000000000000000000000000000031035000000000000000000000000000000
991e00000b1240b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b1200b12500000
311e0000000000000000000000002b03500000000002b03500000000000000000000000000000032035000000000000000000000000000000000002f03500000000000000000000000002a035000000000000000
991e00000712407120071200712007120071200712007120071200712007120071200712007120071200712007120071200712007120071200712007120071200712007120071200712007120071200712500000
311e00002f03500000000000000000000000003403500000000003403500000000000000000000000000000037035000000000000000000000000036035000000000000000000000000000000000000000000000
991e00001012410120101201012010120101201012010120101201012010120101201012010120101201012010120101201012010120101201012010120101201012010120101201012010120101201012500000
311e00000000000000320350000000000000000000000000310350000000000310350000000000000000000000000000002e03500000000000000000000000000000000000000000000000000000000000000000
991e00000612406120061200612006120061200612006120061200612006120061200612006120061200612006120061200612006120061200612006120061200612006120061200612006120061200612500000
611c00000000000000000000000000000000002352423522235222352526524265252852428522285222852228522285250000000000000000000000000000002b5242b5252a5242a52526524265222652226525
911c00001013500000000001713510135000000000000000000000000000000000000000000000000000000010135000000000017135000000000017135000000000000000000000000000000000000000000000
611c00002552425522255222552225522255250000000000000000000000000000000000000000000000000000000000002152421525235242352525524255222552225525000000000000000000000000000000
911c00000913500000000001013509135000000000000000000000000000000000000000000000000000000009135000000000010135000000000010135000000000000000000000000000000000000000000000
611c00000000000000000000000000000000002352423522235222352528524285252b5242b5222b5222b5252d5242d5222d5222d5222d5222d52500000000002b5242b5252a5242a52526524265222652226525
911c00001313500000000000e1351313500000000000000000000000000000000000000000000000000000001313500000000000e13500000000000e135000000000000000000000000000000000000000000000
611c00002852428522285222852228522285222852500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
412200002d7302d7202d7102d715000000000000000000002a7302a7202a7102a715000000000000000000002c7302c7202c7102c715000000000000000000002873028720287102871500000000000000000000
492200000e0300e0200e01500000150350000000000000000e0300e0200e01500000150350000000000000000e0300e0200e01500000150350000000000000000e0300e0200e0150000015035000000000000000
412200002a7302a7252d7302d7252f7302f7202f7102f715000000000000000000000000000000000000000031730317203171031715000000000000000000000000000000000000000000000000000000000000
4122000032730327203271032715000000000000000000002f7302f7202f7102f7150000000000000000000031730317203171031715000000000000000000002d7302d7202d7102d71500000000000000000000
492200000b0300b0200b01500000120350000000000000000b0300b0200b01500000120350000000000000000b0300b0200b01500000120350000000000000000b0300b0200b0150000012035000000000000000
412200002f7302f7252d7302d7252c7302c7202c7102c715000000000000000000000000000000000000000028730287202871028715000000000000000000000000000000000000000000000000000000000000
492200001003010020100150000017035000000000000000100301002010015000001703500000000000000010030100201001500000170350000000000000001003010020100150000017035000000000000000
312200002a0402a0352d0402d0352f0402f0302f0202f0152d0402d0352a0402a03528040280302802028015260402603528040280352a0402a0352d0402d0352804028030280202801500000000000000000000
492200000e0240e0200e0200e0200e0200e0200e0250000013024130201302013020130201302013025000000b0240b0200b0200b0200b0200b0200b025000000902409020090200902009020090200902500000
312200002a0402a0352d0402d0352f0402f0302f0202f01532040320352f0402f0352d0402d0302d0202d0152a0402a0352804028035260402603528040280352604026030260202601500000000000000000000
492200000e0240e0200e0200e0200e0200e0200e02500000130241302013020130201302013020130250000009024090200902009020090200902009025000000e0240e0200e0200e0200e0200e0200e02500000
31220000230402303526040260352b0402b0302b0202b0152a0402a0352604026035210402103021020210152304023035260402603528040280352b0402b0352a0402a0302a0202a01528040280302802028015
4922000013024130201302013020130201302013025000000e0240e0200e0200e0200e0200e0200e0250000010024100201002010020100201002010025000000902409020090200902009020090200902500000
391a00002a5402a5352d5402d5352f5402f5322f5222f5152d5402d5352a5402a53528540285322852228515265402653528540285352a5402a5352d5402d5352854028532285222851500000000000000000000
191a00000e0300e02515030150251e0301e0201e0150000013030130251a0301a025230302302023015000000b0300b02512030120251a0301a0201a015000000903009025100301002519030190201901500000
391a00002a5402a5352d5402d5352f5402f5322f5222f51532540325352f5402f5352d5402d5322d5222d5152a5402a5352854028535265402653528540285352654026532265222651500000000000000000000
191a00000e0300e02515030150251e0301e0201e0150000013030130251a0301a0252303023020230150000009030090251003010025190301902019015000000e0300e02515030150251e0301e0201e01500000
391a0000235402353526540265352b5402b5322b5222b5152a5402a5352654026535215402153221522215152354023535265402653528540285352b5402b5352a5402a5322a5222a51528540285322852228515
191a000013030130251a0301a025230302302023015000000e0300e02515030150251e0301e0201e01500000100301002517030170251f0301f0201f015000000903009025100301002519030190201901500000
391a00002a5402a5352d5402d5352f5402f5322f5222f5153254032535345403453536540365323652236515345403453532540325352f5402f53531540315353254032532325223251232515000000000000000
191a00000e0300e02515030150251e0301e0201e0150000013030130251a0301a02523030230202301500000090300902510030100251f0301f0201f015000000e0300e02515030150251e0301e0201e01500000
001a000026035000002a03500000260350000000000000002f035000002b035000002f0350000000000000002d035000002a035000002b0350000028035000002a0350000000000000002d035000002603500000
__music__
01 10114344
00 12134344
00 14154344
02 16174344
01 18194344
00 1a1b4344
00 1c1d4344
02 1e1f4344
01 20214344
00 22234344
00 24254344
02 26214344
01 27284344
00 29284344
00 2a2b4344
02 2c2d4344
01 2e2f4344
00 30314344
00 32334344
02 30314344
01 34354344
00 36374344
00 38394344
02 3a3b3c44

