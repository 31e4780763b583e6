pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- gates
-- by the gate-8 project

-- a homage to gates 'n' ghouls
-- (arrpii), lit like the pixel
-- maze (oneearedrabbit)

-- the monsters' minds:
-- @region heat 0x4300 32x32 i8
-- @region flood_a 0x4700 32x32 u8
-- @region flood_b 0x4b00 32x32 u8
heat,flood_a,flood_b=0x4300,0x4700,0x4b00

function _init()
 cartdata"gate8_gates_1"
 -- the headline font is kept
 -- in the sprite sheet
 poke(0x5600,8,8,8)
 memcpy(0x5900,0x900,256)
 memcpy(0x5780,0xf80,80)
 tick,shake,news_time,world,drop,drop_to=0,0,0,4,128,128
 scene,sparks=cls,{}
 load_scores()
 menuitem(1,"next palette",next_palette)
 local param=split(stat(6),"=")
 begin(play,param[1]=="level" and param[2])
end

--lint: story

-- the story is one coroutine.
-- it yields once a frame, and
-- sets "scene" to what is drawn.
function begin(opening,maze)
 card,story=nil,cocreate(function()
  opening(maze)
  while true do
   play(title())
  end
 end)
end

function _update60()
 tick=(tick+1)%7680
 shake,news_time=max(shake-.25),max(news_time-1)
 drop+=mid(-5,drop_to-drop,7)
 assert(coresume(story))
 move_sparks()
 if tick%8==0 then
  cycle(portal)
  if tick%16==0 then
   cycle(8)
   cycle(156+world%4*32)
  end
 end
end

function _draw()
 pal()
 pal(stipples,2)
 fillp(plain_fill())
 scene()
 draw_portcullis()
 set_palette()
end

function wait(frames)
 for _=1,frames do yield() end
end

function confirm()
 return btnp(🅾️) or btnp(❎)
end

-- animate all of a tile's uses
-- by rotating 4 sprites in place
function cycle(first)
 local top=first\16*512+first%16*4
 for row=top,top+448,64 do
  local last=$(row+12)
  memcpy(row+4,row,12)
  poke4(row,last)
 end
end

-- effects borrow the channels of
-- the ostinato (3) and drums (2).
-- each is sfx,channel,offset,length
sounds={
 slam="62,2,0,7",
 bell="62,2,7,6",
 blip="62,3,13,2",
 chest="62,2,15,9",
 caught="62,3,24,5",
 flare="63,2,0,12",
 dash="63,3,3,5",
 snap="62,2,0,13",
 banish="63,2,12,7",
 melt="63,3,19,13",
}

function sound(name)
 sfx(unpack(split(sounds[name])))
end
-->8
-- mazes and gates

--lint: level,maze_name,topics,cast,pace,par,dark
--lint: coins,chests,gates,lairs,start
--lint: spots,vents,margin_x,margin_y
--lint: clock,turns,shut,ringing,sun,bars,pan,fall

-- name, its card's lessons,
-- monsters, their pace, par in
-- seconds, dark?
levels=split([[
the lawn|1,2,6,9|1,1|.8|18
grave plots|3,5,4|1,1,1,2|.9|30
moonless|17,8,7|1,1,1,1,1,2|1|35|dark
the cells|10,5|1,1,1,3|.95|30
cloisters|12,5|1,1,1,1,2,3,3|1.15|35
catacombs|17,7|1,1,1,1,2,3,3|1.05|40|dark
galleries|13,14|1,1,1,1,2,4|1.1|35
the geode|13,5|1,1,1,2,2,3,4|1.1|40
glimmer|17,7|1,1,1,1,3,3,4|1.2|50|dark
the locks|15,11|1,1,1,2,3,3,3,4,4|1.25|35
embers|17,15|1,1,2,3,3,3,4,4|1.25|40|dark
the sun cage|16|1,1,1,3,3,4,4,4|1.35|55]],"\n")

-- sprite flags
wall,sun_gate,moon_gate,secret,coin,joined,pool=1,2,4,8,16,32,64
any_gate=6

-- tiles: 1 start, 2 chest, 4 oil,
-- 8-11 coins, 12-13 ice, 19-20
-- gates. tile set n starts at
-- 128+n*32: 16 walls, a floor,
-- 2 ornate walls, a bank, a lair,
-- a false wall, 3 landmarks of 2
-- and 4 of a pool.
portal,ice,iced_coin,vent,meadow=24,12,14,29,6

-- how many fly to wick
last_coins=6

-- a cell is x+y*32. directions
-- are button numbers, so d^^1
-- is the opposite of d.
steps={[0]=-1,1,-32,32}

function tile(cell)
 return mget(cell%32,cell\32)
end

function set_tile(cell,n)
 mset(cell%32,cell\32,n)
end

function is(cell,flags)
 return fget(mget(cell%32,cell\32))&flags>0
end

function icy(cell)
 return tile(cell)\2*2==ice
end

function position(cell)
 return cell%32*8,cell\32*8
end

function spot(cell)
 local x,y=position(cell)
 return {x=x,y=y,cell=cell}
end

-- joined walls are numbered by
-- their neighbours: 1 left,
-- 2 right, 4 up, 8 down. a mirror
-- swaps one pair of those bits.
function mirror(n,pair)
 local sides=n&pair
 if fget(n)&joined>0 and sides>0 and sides<pair then
  return n^^pair
 end
 return n
end

function choose_maze(n)
 level,world=n,(n-1)\3
 maze_name,topics,cast,pace,par,dark=unpack(split(levels[n],"|"))
 cast=split(cast)
end

function stored_tile(x,y)
 return mget(32+(level-1)%6*16+x,(level-1)\6*16+y)
end

-- unfold a stored 16x16 corner
-- into the 32x32 work area
function load_maze()
 margin_x,margin_y=64,64
 for y=0,15 do
  for x=0,15 do
   local t=stored_tile(x,y)
   mset(x,y,t)
   mset(31-x,y,mirror(t,3))
   mset(x,31-y,mirror(t,12))
   mset(31-x,31-y,mirror(mirror(t,3),12))
   if not fget(t,0) then
    margin_x,margin_y=min(margin_x,x*8-8),min(margin_y,y*8-12)
   end
  end
  yield()
 end
 chests,spots,gates,lairs,vents=0,{},{},{},{}
 for cell=0,1023 do
  local t,here=tile(cell),spot(cell)
  if (t==1) start=cell
  if (t==vent) add(vents,here)
  if (t==148+world*32) add(lairs,cell)
  if (fget(t)==coin) spots[cell]=here
  if (is(cell,any_gate)) add(gates,here).set=fget(t)
  if (is(cell,pool) and cell>31 and not is(cell-32,pool)) set_tile(cell,147+world*32)
  if (cell%128==0) yield()
 end
 coins=0
 for _ in pairs(spots) do coins+=1 end
 pan,fall=0,999
 sun,bars=level==12 and {x=124,y=124},4
end

-- "shut" is the shut set's flag
function swap_gates()
 turns+=1
 shut^^=any_gate
 shake,charged,route=2,true
 play_tune()
 sound"slam"
end

-- the sets swap every 600 frames
function run_gates()
 clock=(clock+1)%600
 if (clock==0) swap_gates()
 ringing=clock>=480
 if (ringing and clock%60==0) sound"bell"
 for g in all(gates) do
  -- 0 open, 1 closing, 2 shut.
  -- bars never fall on wick.
  local goal=g.set==shut and 2 or tonum(ringing)
  if (g.cell==hero.cell) goal=0
  g.bars+=mid(-.25,goal-g.bars,.25)
 end
end

-- vents spit from 60, and burn
-- from 100, four times a turn
function vent_phase()
 return clock%150
end

-- two patterns last one turn of
-- the gates, give or take a row,
-- so each turn restarts its own.
function play_tune()
 music(world*8+turns%4*2,0,3)
end
-->8
-- wick, and playing a maze

--lint: hero,want,patience,held
--lint: dash,charged,shield,warping
--lint: score,lives,deaths,elapsed
--lint: flare,streak,idle,waiting
--lint: route,news,news_time

function place_actors()
 clock,turns,shut,ringing=0,0,sun_gate
 flare,streak,patience,news_time=0,0,0,0
 dash,shield,charged,warping=0,0,true
 hero,monsters,sparks,route=spot(start),{},{}
 hero.dir=3
 for i,kind in ipairs(cast) do
  bury(add(monsters,{
   kind=kind,
   lair=lairs[(i-1+deaths)%#lairs+1]
  }),70+i*20)
 end
 for g in all(gates) do
  g.bars=g.set==shut and 2 or 0
 end
 memset(heat,0,0xc00)
 flood,flooder=flood_a,cocreate(flood_forever)
end

-- wick can always leave a gate
-- that he is in
function can_go(dir)
 return not is(hero.cell+steps[dir],is(hero.cell,shut) and wall or wall|shut)
end

-- the newest press wins, and is
-- remembered for a moment, so a
-- turn can be asked for early.
function steer()
 patience-=1
 for dir=0,3 do
  if btn(dir) then
   if held&1<<dir==0 or patience<=0
   or not hero.moving and can_go(dir) then
    want=dir
   end
   if (want==dir) patience=16
  end
 end
 -- a swap gives the dash back
 if charged and btn()&~held&48>0 and not warping then
  dash,shield,hero.going,charged=24,28,true
  sound"dash"
 end
 held=btn()
end

-- on ice, or where he may not
-- stop, wick cannot steer
function sliding()
 return hero.going and can_go(hero.dir)
 and (icy(hero.cell) or is(hero.cell,shut))
end

-- false once it is there
function approach(actor,cell,speed)
 local x,y=position(cell)
 local dx,dy=x-actor.x,y-actor.y
 actor.x+=mid(-speed,dx,speed)
 actor.y+=mid(-speed,dy,speed)
 return dx|dy~=0
end

-- one pixel. heading for a cell's
-- centre on both axes rounds off
-- corners.
function move_hero()
 local from=hero.cell
 if warping then
  burst(hero,3,11)
  announce("to the far corner!",2)
  shield,warping=40,approach(hero,from,3)
  return
 end
 -- holding toward a shut gate
 -- waits at it
 if patience>0 and not sliding()
 and (can_go(want) or btn(want) and is(from+steps[want],shut)) then
  hero.dir,hero.going=want,true
 end
 local step=hero.going and can_go(hero.dir) and steps[hero.dir] or 0
 hero.moving=approach(hero,from+step,1)
 hero.cell=(hero.x+4)\8+(hero.y+4)\8*32
 if hero.cell~=from and tile(hero.cell)==portal then
  hero.cell,warping,hero.going=1023-hero.cell,true
  sound"melt"
 end
end

function sweep(cell)
 set_tile(cell,(tile(cell)==iced_coin or icy(cell)) and ice or 144+world*32)
end

function take_coin(cell)
 -- an unbroken run climbs a scale
 streak=idle<30 and streak+1 or 0
 sfx(61,3,min(streak,8+streak%8)*2,2)
 coins-=1
 earn(3)
 idle,spots[cell],route=0
 sweep(cell)
 burst(hero,2,10)
end

-- the last few fly over walls and
-- gates, and nothing can hurt wick
function attract_coins()
 announce("last coins fly in",2)
 shield=2
 for cell,c in pairs(spots) do
  sweep(cell)
  approach(c,hero.cell,2)
  if (distance(c)<8) take_coin(cell)
 end
end

function distance(to)
 return abs(to.x-hero.x)+abs(to.y-hero.y)
end

function pick_up()
 local t,cell=tile(hero.cell),hero.cell
 if fget(t)==coin then
  take_coin(cell)
 elseif t==4 then
  flare=420-level*20
  sweep(cell)
  burst(hero,24,9)
  sound"flare"
  for m in all(monsters) do
   m.cell,m.goal,m.sleep=m.goal,m.cell,0
   m.dir^^=1
  end
 elseif t==149+world*32 then
  set_tile(cell,16)
  burst(hero,16,14)
  sound"slam"
 elseif t==2 then
  set_tile(cell,3)
  burst(hero,24,10)
  sound"chest"
  chests+=1
  reward(hero,100)
  unlock(5+world)
  if chests==4 then
   lives=min(lives+1,6)
   announce"4 chests: one more life"
  end
 end
end

-- scores are kept in tens, and
-- stop short of wrapping
function earn(points)
 score=min(score+points,32000)
end

function reward(at,points)
 earn(points)
 pop_up(at,points.."0",50)
end

function announce(text,frames)
 news,news_time=text,frames or 180
end

-- one frame. true if caught.
function run_maze()
 elapsed,idle=min(elapsed+1,32000),min(idle+1,999)
 flare,dash,shield=max(flare-1),max(dash-1),max(shield-1)
 run_gates()
 steer()
 move_hero()
 if dash>0 or sliding() and clock%2==0 then
  burst(hero,1,dash>0 and 9 or 7)
  move_hero()
 end
 pick_up()
 if (coins<=last_coins) attract_coins()
 fade_heat()
 assert(coresume(flooder))
 local caught=tile(hero.cell)==vent and vent_phase()>=100 and shield==0
 if (caught) announce"burnt!"
 for m in all(monsters) do
  move_monster(m)
  if m.sleep==0 and not warping and distance(m)<5 then
   if flare>0 then
    banish(m,10)
   elseif shield>0 then
    m.sleep=120
   else
    -- they part, to be seen
    caught=true
    approach(hero,hero.cell,4)
    approach(m,m.cell==hero.cell and m.goal or m.cell,8)
   end
  end
 end
 poke(heat+hero.cell,100)
 return caught and coins>0
end

-- nothing moves until an arrow
-- is pressed
function get_ready()
 waiting=true
 repeat yield() until drop==0 and btn()&15>0
 held,waiting=48
end

function snuff_out()
 music(-1)
 sound"caught"
 shake,hero.pose=4,17
 wait(35)
 sound"melt"
 lives-=1
 deaths+=1
 for pose=18,19 do
  hero.pose=pose
  burst(hero,8,6)
  wait(35)
 end
end

function celebrate()
 music(48)
 hero.pose,flare=16,0
 for m in all(monsters) do
  burst(m,10,7)
 end
 monsters={}
 for i=1,12 do
  burst(hero,6,9+i%4)
  wait(10)
 end
end

-- the view swings over to the
-- cage, and a bar bursts
function break_bar()
 for i=1,100 do
  pan=min(-sin(i/200)*1.3,1)
  fall=min(fall*1.12,999)
  if i==45 then
   bars,fall=bars-1,2
   shake=8
   burst(sun,24,7)
   sound"snap"
   announce(split"the sun is free!,one bar left!,two bars left,the cage cracks"[bars+1])
  end
  yield()
 end
end

-- turn the cells round wick into
-- meadow. 5 is its fringe, and 7
-- has a flower.
function melt(reach)
 for dy=-reach,reach do
  for dx=-reach,reach do
   local depth=reach*reach+2-dx*dx-dy*dy
   local cell=mid(2,hero.cell%32+dx,29)+mid(2,hero.cell\32+dy,29)*32
   if depth>0 and tile(cell)\2~=3 then
    if is(cell,wall) then
     burst(spot(cell),2,10)
     earn(1)
     sfx(61,3,clock\4%16*2,2)
    end
    set_tile(cell,depth<reach*2 and 5 or meadow+rnd(1.15))
   end
  end
 end
end

-- the last ten seconds: the sun
-- follows wick, and the forge
-- melts into a meadow around him
function lead_the_sun()
 music(36)
 announce"lead the sun out!"
 world,flare,bars,ringing=6,0,0
 for frame=0,599 do
  clock,dash,charged=frame,2,true
  -- its reach bursts at the end
  local reach=3+max(frame-540)\7
  if (reach>3) shake=4
  melt(reach)
  steer()
  move_hero()
  if (frame%2==0) move_hero()
  sun.x+=(hero.x-sgn(hero.x-124)*20-sun.x)/16
  sun.y+=(max(hero.y-16,20)-sun.y)/16
  for list in all{gates,vents,monsters} do
   for thing in all(list) do
    if distance(thing)<reach*11 then
     burst(del(list,thing),12,7)
     earn(10)
     shake=3
     sound"banish"
    end
   end
  end
  foreach(monsters,move_monster)
  yield()
 end
end

-- true if cleared, false when
-- the last life is gone
function play_maze()
 music(-1,400)
 load_maze()
 deaths,elapsed,idle=0,0,0
 place_actors()
 if level==1 then
  -- a lesson: one sleeps in the
  -- west gate until it shuts
  local m=monsters[2]
  m.x,m.y,m.cell,m.sleep=72,120,489,700
 end
 while true do
  scene,drop_to,card=draw_maze,0
  get_ready()
  play_tune()
  if (level==1) announce"you run until you turn"
  while not run_maze() do
   if sun and coins<=bars*23-23 then
    break_bar()
    if (bars>0) get_ready()
   end
   if coins==0 then
    tally()
    return true
   end
   yield()
  end
  snuff_out()
  if (lives==0) return
  close_portcullis()
  place_actors()
  drop_to=0
  find_route()
  -- a new life is not kept waiting
  if stranded() then
   clock=479
   announce("shut in: gates swap soon",120)
  end
 end
end

function play(first)
 if (not levels[first]) return
 score,lives=0,4
 menuitem(2,"retry maze",function() begin(play,level) end)
 menuitem(3,"give up",function() begin(game_over) end)
 for n=first,12 do
  close_portcullis()
  scene=cls
  choose_maze(n)
  if (n>first) show_card(level_card)
  if (not play_maze()) return game_over()
 end
 game_over(true)
end

function game_over(won_game)
 menuitem(2)
 menuitem(3)
 if won_game then
  ending()
 else
  music(49)
  show_card(game_over_card)
 end
 record_score()
end
-->8
-- monsters

--lint: monsters,flood,flooder

-- kind 1 is the skeleton
slime,ghost,demon=2,3,4
-- pixels a frame. wick's is 1.
strolling=split".5,.3,.45,.55"
hunting=split".72,.3,.6,.55"

function bury(m,frames)
 m.x,m.y=position(m.lair)
 m.cell,m.goal=m.lair,m.lair
 m.sleep,m.stride,m.dir,m.roused=frames,0,3
end

function banish(m,points)
 burst(m,12,7)
 reward(m,points)
 shake=3
 sound"banish"
 bury(m,600)
end

-- four rows a frame fade toward
-- zero: warmth in about three
-- seconds, cold in thirteen.
function fade_heat()
 local first=heat+clock%8*128
 for addr=first,first+127 do
  local h=@addr
  if h>127 then
   poke(addr,h+1)
  elseif h>0 then
   poke(addr,max(h-4))
  end
 end
end

-- a way is as hot as the warmest
-- cell in sight down it. cold is
-- felt only in the next cell.
function feel(cell,step,blocks)
 local felt=-128
 for far=1,8 do
  cell+=step
  if (is(cell,blocks)) break
  local h=(@(heat+cell)^^128)-128
  -- only a ghost gets this far
  if (is(cell,shut)) h=max(h,90)
  if (far==1 or h>0) felt=max(felt,h)
 end
 return felt
end

-- what stops this kind
function barriers(kind)
 return kind==ghost and wall|secret or wall|secret|shut
end

-- monsters never share a cell
function taken(cell)
 for m in all(monsters) do
  if (m.cell==cell or m.goal==cell) return true
 end
end

-- take the best way. ties go
-- straight on. only one on the
-- scent turns back by choice.
function choose_way(m)
 local blocks=barriers(m.kind)
 local shy=m.kind==slime or flare>0
 local scent=m.kind==demon and not shy and @(flood+m.cell)>0
 local best,way=-999
 for turn in all{0,2,3,1} do
  local dir=m.dir^^turn
  local step=steps[dir]
  local to=m.cell+step
  if not (is(to,blocks) or taken(to)) then
   local worth
   if scent then
    worth=@(flood+to)
   elseif turn==1 then
    worth=-500
   else
    worth=feel(m.cell,step,blocks)
    if (shy) worth=-abs(worth)
   end
   -- only one close on wick's heels
   -- runs in under the bell
   if ringing and m.kind~=ghost and is(to,any_gate) and worth<=(scent and 243 or 0) then
    worth=-600
   end
   if (worth>best) best,way=worth,dir
  end
 end
 m.roused=best>0
 if way then
  m.dir,m.goal=way,m.cell+steps[way]
 end
end

function move_monster(m)
 local solid=m.kind~=ghost
 if solid and (is(m.cell,shut) or is(m.goal,shut)) then
  if (distance(m)<128) announce("gate crushed a monster!",90)
  banish(m,50)
  charged=true
  return
 end
 if m.sleep>0 then
  -- none wakes right beside wick
  if (m.sleep>30 or distance(m)>16) m.sleep-=1
  return
 end
 -- closing bars snag it
 if (solid and ringing and m.cell==m.goal and is(m.cell,any_gate)) return
 local speed=(m.roused and hunting or strolling)[m.kind]*pace
 m.stride+=flare>0 and .3 or speed
 while m.stride>=1 do
  m.stride-=1
  if (m.cell==m.goal) choose_way(m)
  approach(m,m.goal,1)
  if (not approach(m,m.goal,0)) m.cell=m.goal
 end
 poke(heat+m.cell,-100)
end

-- flood out from wick, one cooler
-- each step, 32 cells a frame.
-- demons read "flood", the last
-- finished copy, meanwhile.
function flood_forever()
 while true do
  local grid=flood_a+flood_b-flood
  local queue,blocks={hero.cell},barriers()
  memset(grid,0,1024)
  poke(grid+hero.cell,255)
  for i,cell in ipairs(queue) do
   local warmth=@(grid+cell)
   for dir=0,3 do
    local to=cell+steps[dir]
    if @(grid+to)==0 and not is(to,blocks) then
     poke(grid+to,warmth-1)
     queue[#queue+1]=to
    end
   end
   if (i%32==0) yield()
  end
  flood=grid
  yield()
  if (idle>45 and not route) find_route()
 end
end

-- the arrow's way from each cell:
-- a flood out from the coins. it
-- runs again through shut gates,
-- and adds 8 to the ways it finds.
function find_route()
 local ways,queue,blocks={},{},wall|shut
 route=ways
 for cell in pairs(spots) do
  ways[add(queue,cell)]=4
 end
 for late=0,8,8 do
  for i,cell in ipairs(queue) do
   if (tile(cell)==portal) cell=1023-cell
   for dir=0,3 do
    local from,step=cell,steps[dir]
    -- a slide ends at a block
    if not icy(cell) or is(cell+step,blocks) then
     repeat
      from-=step
      if (is(from,blocks)) break
      if (not ways[from]) ways[add(queue,from)]=dir+late
     until not icy(from)
    end
   end
   if (i%16==0) yield()
  end
  blocks=wall
 end
end

-- 4 if there is none to show
function way_to_coin()
 return route and route[hero.cell] or 4
end

-- no coin is on wick's side
function stranded()
 return way_to_coin()>4 and not is(hero.cell,shut)
end
-->8
-- light

--lint: light,view_x,view_y

-- 17 dithers, black to clear
dithers={[0]=0.5}
for i,bit in ipairs(split"0,10,2,8,5,15,7,13,1,11,3,9,4,14,6,12") do
 dithers[i]=dithers[i-1]|1<<bit
end

-- marching squares. a case has a
-- bit for each lit corner, and
-- lists its contours, each from
-- one side of the cell to another
-- with the dark on its right.
--  bits 1 2   sides  1
--       8 4         4 2
--                    3
cases={}
for sides in all(split("4,1 1,2 4,2 2,3 2,1,4,3 1,3 4,3 3,4 3,1 1,4,3,2 3,2 2,4 2,1 1,4"," ")) do
 add(cases,split(sides))
end
-- where contours cross the sides
local cross_x,cross_y={0,7.99,0,0},{0,0,8,0}

-- "light" is the field at the
-- corners of the cells in view,
-- in rows of 18. above 0 is lit.
function add_light(x,y,radius,power)
 x,y=(x+4)/8-view_x\8,(y+4)/8-view_y\8
 local field,area=light,radius*radius
 local left,right=max(ceil(x-radius)),min(x+radius,17)
 for row=max(ceil(y-radius)),min(y+radius,15) do
  local rest,first=area-(row-y)*(row-y),row*18+1
  for col=left,right do
   local bump=(rest-(col-x)*(col-x))/area
   if (bump>0) field[first+col]+=bump*bump*power
  end
 end
end

function cast_light()
 local fresh={}
 for i=1,288 do fresh[i]=-2 end
 light=fresh
 local flicker=sin(tick/40)/12+sin(tick/15)/24
 local guttering=max((hero.pose or 0)-17)
 add_light(hero.x,hero.y,5.8+flicker+min(flare/40,1)-guttering,26)
 add_light(124,124,2.8,18) -- landmark
 for m in all(monsters) do
  add_light(m.x,m.y,2.4-min(m.sleep/30,1),18)
 end
end

-- black out the polygon between a
-- contour and the dark corners:
-- a trapezoid, line by line, and
-- any block above or below it
local function fill_polygon(case,from,to)
 local side=0
 if (cross_y[from]>cross_y[to]) side,from,to=7,to,from
 local x,top,bottom=cross_x[from],cross_y[from],cross_y[to]
 local slope=(cross_x[to]-x)/(bottom-top)
 x+=slope/2
 for y=top,bottom-1 do
  rectfill(side,y,x,y,0)
  x+=slope
 end
 if (case&3==0 and top>0) rectfill(0,0,7,top-1,0)
 if (case&12==0 and bottom<8) rectfill(0,bottom,7,7,0)
end

-- shade the cell at 0,0, given the
-- light at its corners, clockwise
local function shade(case,a,b,c,d)
 local dots=(a+b+c+d)\4+6
 if dots<16 then
  fillp(dithers[dots] or dithers[0])
  rectfill(0,0,7,7,0)
 end
 if case<15 then
  fillp()
  cross_x[1],cross_x[3]=a/(a-b)*7.99,d/(d-c)*7.99
  cross_y[2],cross_y[4]=b/(b-c)*8+.5&-1,a/(a-d)*8+.5&-1
  local sides=cases[case]
  for i=1,#sides,2 do
   fill_polygon(case,sides[i],sides[i+1])
  end
 end
end

-- case 0 is left black
function draw_lit_cells()
 local field,left,top=light,view_x,view_y
 local fill=plain_fill()
 for row=0,14 do
  local i,y=row*18+1,top\8+row
  local a,d=field[i],field[i+18]
  for x=left\8,left\8+16 do
   i+=1
   local b,c,case=field[i],field[i+18],0
   if (a>0) case=1
   if (b>0) case+=2
   if (c>0) case+=4
   if (d>0) case+=8
   if case>0 then
    camera(left-x*8,top-12-y*8)
    fillp(fill)
    -- a pickup shows whole or not
    -- at all. sprite 1 is floor.
    local t=mget(x,y)
    local whole=t<12 or t>18 and t<30
    spr(whole and case<15 and 1 or t,0,0)
    if (case<15 or not whole) shade(case,a,b,c,d)
   end
   a,d=b,c
  end
 end
 fillp(fill)
end
-->8
-- drawing

-- each maze has its own colours:
-- 1 floor, 2 accent, 4 pool or ice,
-- and a wall's 5 face, 13 top and
-- 14 edge. so have the title, the
-- ending and the sun's escape.
themes=split([[
129,140,1,131,3,139
128,140,1,131,3,139
129,140,1,131,3,139
129,3,131,141,13,6
129,3,131,133,5,134
129,3,131,1,13,6
129,6,13,130,132,134
129,6,13,130,141,13
129,6,13,133,141,13
128,132,137,1,131,13
129,132,137,133,5,13
128,132,137,130,141,13
129,131,140,1,130,141
12,139,15,143,141,13
128,139,137,130,141,13]],"\n")

-- won by clearing a tile set
-- (1-4), or its secret (5-8)
palettes=split([[
one bit|0,0,0,0,0,7,7,7,7,7,7,7,0,7,7,0
pocket|129,139,138,1,1,139,135,138,139,135,138,138,131,3,135,129
sepia|128,4,15,133,133,134,7,143,4,15,134,6,132,4,15,0
sunset|129,141,143,1,130,13,7,9,137,135,138,12,2,136,15,0
midnight|0,141,143,131,129,13,7,14,9,135,138,12,1,140,7,0
candy|130,2,143,1,141,134,7,8,9,135,138,12,13,14,15,129
arcade|0,140,142,131,129,13,7,8,9,10,11,12,1,12,15,0
blood moon|0,136,15,128,128,134,7,8,134,7,6,6,130,2,15,0]],"\n")

function set_palette()
 local a,b,c,d,e,f=unpack(split(themes[world<4 and level or world+9]))
 -- in a maze, grey dims to bone,
 -- so that only wick is pale
 pal({a,b,142,c,d,scene==draw_maze and 134 or 6,7,8,9,10,138,12,e,f,14,0},1)
 if (dget(2)>0) pal(split(split(palettes[dget(2)],"|")[2]),1)
end

-- in one bit, the secondary
-- palette stipples the mid tones
stipples=split"17,112,119,112,112,102,119,136,153,170,187,204,112,238,255,0"

function plain_fill()
 return dget(2)==1 and 0x8020.6 or 0
end

blackout=split"0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"

-- figures are 10x10, in two rows
-- under the first 32 sprites:
-- 0-7 monsters, 8 moth, 10 fire,
-- 12-19 wick, 20-23 sleepers
function stamp(n,x,y,flip)
 sspr(n%12*10,16+n\12*10,10,10,x-1,y-2,10,10,flip)
end

-- with a black rim
function figure(n,x,y,flip,draw)
 draw=draw or stamp
 pal(blackout)
 draw(n,x-1,y,flip)
 draw(n,x+1,y,flip)
 draw(n,x,y-1,flip)
 draw(n,x,y+1,flip)
 pal(0)
 draw(n,x,y,flip)
end

function draw_flame(n,x,y,flip)
 spr(n,x,y,1,1,flip)
end

function draw_wick(x,y,dir,moving,pose)
 local bob=moving and tick\6%2 or 0
 if (pose==16) y-=abs(sin(tick/40))*5
 if ((pose or 0)<18) figure(63,x,y+bob-4,tick%16<8,draw_flame)
 figure(pose or 14-dir\2*2+bob,x,y+1,dir==0)
 if ((pose or 0)<18) draw_flame(63,x,y+bob-4,tick%16<8)
end

function in_view(m)
 return abs(m.x-view_x-60)<64 and abs(m.y-view_y-50)<54
end

-- a harmless one shivers before
-- it turns deadly again
function draw_monster(m)
 local x,y,safe=m.x,m.y,max(m.sleep,flare)
 local n=((flare>0 or coins==0) and 8 or m.kind*2-2)+tick\(m.roused and 6 or 12)%2
 if safe>0 and safe<80 then
  x+=tick\3%2
  print("\^o0ff!",x+9,y-5,10)
 elseif m.sleep>0 then
  print("\^o05aZz",x+9,y-4-tick\20%3,6)
 end
 figure(m.sleep>0 and 19+m.kind or n,x,y,m.dir==0)
end

function draw_gate(state,x,y,set)
 if (set==moon_gate) pal(8,12)
 spr(21+state,x,y)
 pal(0)
end

function burst(at,n,colour)
 for _=1,n do
  local angle,speed=rnd(),.6+rnd(n/10)
  add(sparks,{
   x=at.x+4,y=at.y+2,
   dx=cos(angle)*speed,dy=sin(angle)*speed-.3,
   life=10+rnd(n*2),colour=colour
  })
 end
end

function pop_up(at,text,life)
 add(sparks,{x=at.x+4-#text*2,y=at.y-life/4,dx=0,dy=-.8,life=life,text=text})
end

function move_sparks()
 for s in all(sparks) do
  s.x+=s.dx
  s.y+=s.dy
  s.dx*=.92
  s.dy*=.92
  s.life-=1
  if (s.life<0) del(sparks,s)
 end
end

function draw_sparks()
 for s in all(sparks) do
  if s.text then
   print("\^o0ff"..s.text,s.x,s.y,7)
  else
   circfill(s.x,s.y,s.life/24,s.colour)
  end
 end
end

-- beside wick, the way to a coin
function draw_arrow()
 local dir,side=way_to_coin()%8,sgn(124-hero.x)
 if dir<4 and idle>90 and not (sliding() or warping or hero.pose) then
  local x,y=hero.x-6+side*17,hero.y-11
  rrectfill(x,y,20,11,2,0)
  rrect(x,y,20,11,2,6)
  line(x+9.5-side*8,y+10,x+9.5-side*11,y+13)
  spr(18,x+2,y+2)
  print("\14"..chr(123+dir),x+11,y+2,10)
 end
end

function draw_vents()
 local phase=vent_phase()
 for v in all(vents) do
  if seen(v) then
   spr(vent,v.x,v.y)
   if phase>=100 then
    stamp(10+tick\4%2,v.x,v.y-3)
   elseif phase>=60 then
    spr(30,v.x,v.y-3,1,1,tick%8<4)
   end
  end
 end
end

function draw_sun(x,y,free)
 for i=0,11 do
  local angle=i/12+tick/960
  for far=11,free and 18 or 15 do
   circfill(x+cos(angle)*far,y+sin(angle)*far,(18-far)/3,9)
  end
 end
 circfill(x,y,11,9)
 circfill(x,y,10,10)
 spr(free and 109 or 93,x-7,y-2,2,1)
end

-- the caged sun warms as its
-- bars break
function draw_cage()
 if bars>0 then
  rrectfill(104,104,48,48,4,0)
  pal(9,split"4,2,2,2"[bars])
  pal(10,split"9,4,3,3"[bars])
 end
 draw_sun(sun.x+4,sun.y+3+sin(tick/120),bars==0)
 pal(0)
 if bars>0 then
  for i=1,min(bars+1,4) do
   local x,y=split"118,136,144,110"[i],105+(i>bars and fall or 0)
   rrectfill(x,y,2,46,0,6)
  end
  for i,colour in ipairs(split"14,13,5") do
   rrect(103+i,103+i,50-i*2,50-i*2,5-i,colour)
  end
 end
end

-- in a dark maze, is it lit?
function seen(at)
 return not dark or coins==0
 or abs(at.x-view_x-60)<68
 and (light[(at.y\8-view_y\8)*18+at.x\8-view_x\8+1] or 0)>0
end

function draw_maze()
 view_x=mid(margin_x,hero.x+(124-hero.x)*pan\1-60,128-margin_x)
 view_y=mid(margin_y,hero.y+(124-hero.y)*pan\1-52,148-margin_y)+flr(sin(tick/4)*shake/2+.5)
 cls()
 clip(0,12,128,108)
 if dark and coins>0 then
  cast_light()
  draw_lit_cells()
  camera(view_x,view_y-12)
 else
  camera(view_x,view_y-12)
  map(view_x\8,view_y\8,view_x&-8,view_y&-8,17,15)
 end
 -- the landmark is its left half,
 -- twice
 palt(0x4000)
 for i=0,3 do
  if (world<4) spr(150+world*32+(level-1)%3*2+i\2,120+i%2*8,120+i\2*8,1,1,i%2>0)
 end
 palt()
 draw_vents()
 for g in all(gates) do
  if (seen(g)) draw_gate(g.bars,g.x,g.y,g.set)
 end
 if (sun) draw_cage()
 if coins<=last_coins then
  for _,c in pairs(spots) do
   spr(18,c.x,c.y)
  end
 end
 -- leaves, dust, glints, embers
 for i=1,24 do
  pset(i*i*23%256+sin(tick/240+i/7)*6,(i*53+tick/7.5*(2-world))%256,14)
 end
 draw_sparks()
 if (coins>last_coins) draw_arrow()
 for m in all(monsters) do
  if (in_view(m)) draw_monster(m)
 end
 draw_wick(hero.x,hero.y,hero.dir,hero.moving,hero.pose)
 camera()
 clip()
 draw_hud()
end

function draw_hud()
 print("♥\14"..lives,1,3,15)
 spr(18,98,2)
 print("\14\^x7"..coins,107,3,10)
 -- the shut set, and its time
 local colour=shut==sun_gate and 8 or 12
 if (ringing and clock%20<10) colour=7
 if coins>0 then
  draw_gate(2,30,2,shut)
  print("opens in",41,3,6)
 elseif world>3 then
  print("dawn in",45,3,6)
  colour=10
 end
 if (coins>0 or world>3) print("\14\^t\^x7"..10-clock\60,75,1,colour)
 -- the dash fills up again
 print("❎dash",1,122,charged and 7 or 13)
 if (not charged) line(1,127,1+clock/26,127,7)
 local text=waiting and "move to start"
 or news_time>0 and news
 or stranded() and "wait for "..(shut==sun_gate and "red" or "blue").." gates"
 if flare>0 then
  print("eat monsters",29,122,10)
  rectfill(79,122,79+flare/13,126,9)
 elseif text then
  print(text,max(68-#text*2,28),122,10)
  if (#text>20) return
 else
  print(digits(score),52,122,6)
 end
 print(minutes(elapsed\60),111,122,6)
end

function minutes(seconds)
 return seconds\60 ..":"..sub("0"..seconds%60,-2)
end

function digits(n)
 return sub("0000"..n,-5).."0"
end

-- centred
function say(text,y,colour)
 print("\^o0ff"..text,64-print(text,0,-99)/2,y,colour)
end

function headline(text,y)
 text="\14"..text
 say(text,y,9)
 clip(0,0,128,y+4)
 say(text,y,10)
 clip()
end

function panel(top,bottom)
 rrectfill(10,top,108,bottom-top,4,0)
 rrectfill(11,top+1,106,bottom-top-2,3,14)
 rrectfill(12,top+2,104,bottom-top-4,2,1)
end

-- the wipe between scenes
function draw_portcullis()
 if drop>0 then
  local y=drop-128+sin(tick/4)*shake/2
  rectfill(0,0,127,y+127,0)
  for i=6,118,16 do
   rrectfill(0,y+i,128,4,0,5)
  end
  for x=6,118,16 do
   rectfill(x,0,x+3,y+131,13)
   line(x,0,x,y+131,14)
   spr(31,x-2,y+132)
  end
  if (card) card()
 end
end

function close_portcullis()
 drop_to=128
 if drop<128 then
  repeat yield() until drop==128
  shake=4
  sound"slam"
  wait(12)
 end
end
-->8
-- screens

--lint: card,scores

-- hang a card on the portcullis
-- until a button is pressed
function show_card(draw)
 close_portcullis()
 scene,card=cls,draw
 wait(20)
 repeat yield() until confirm()
 sound"blip"
end

medal_names=split"bronze,silver,gold"

-- 1 to 3, for a time in maze n
function grade(seconds,n)
 local gold=split(levels[n],"|")[5]
 return seconds<=gold and 3 or seconds<=gold*1.5 and 2 or 1
end

-- 0 to 3, for a maze's best time
function medal(n)
 local best=dget(29+n)
 return best>0 and grade(best,n) or tonum(n<=dget(0))
end

function draw_medal(n,x,y,radius)
 sspr(120,16,8,8,x-radius,y-radius*2.5,radius*2+1,radius*2)
 circfill(x,y,radius,split"5,6,9"[n])
 circfill(x,y,radius-1,split"9,7,10"[n])
 if (radius>3) print("★",x-3,y-2,split"5,6,9"[n])
end

-- the whole maze, two pixels a cell
plan_colours={[0]=0,[sun_gate]=8,[moon_gate]=12,[coin]=9}

function draw_plan()
 local first
 for i=0,255 do
  local x,y=i%16,i\16
  local t=stored_tile(x,y)
  local flags=fget(t)
  for corner=0,3 do
   rrectfill(4+(x^^corner%2*31)*2,16+(y^^corner\2*31)*2,2,2,0,t==portal and 7 or t\2*2==ice and 4 or plan_colours[flags] or flags&pool>0 and 1 or 13)
  end
  if (t==1) first=i
 end
 -- a flame marks the start
 spr(63,63-first%16*2,74-first\16*2)
end

-- a figure (or minus a sprite),
-- and what to know about it
lessons=split([[
-18|gather every coin
-23|gates swap every 10 seconds
0|❎ dash knocks monsters out
-24|portals join far corners
-22|gates can crush monsters
-21|run through open gates
-149|cracked walls hide chests
-4|oil lets you eat monsters
20|sleepers cannot hurt you
4|ghosts pass through gates
-29|❎ dashes through fire
2|slimes are slow but deadly
-13|you cannot turn on ice
6|demons know where you are
-29|vents spit, then burn
-18|coins break the sun's cage
-63|this maze is dark!]],"\n")

function draw_lessons(list,y)
 for i in all(list) do
  local n,text=unpack(split(lessons[i],"|"))
  if (n<0) spr(-n,4,y-1) else stamp(n,4,y)
  print(text,17,y,7)
  y+=#list==4 and 10 or 12
 end
end

function level_card(choosing)
 draw_page(maze_name)
 draw_plan()
 local best=dget(29+level)
 print("maze "..level,74,20,7)
 print("gold in "..minutes(par),74,30,10)
 if (best>0) print("best    "..minutes(best),74,38,6)
 for n=1,12 do
  local x,y=77+(n-1)%6*9,57+(n-1)\6*15
  circ(x,y,2,14)
  if (medal(n)>0) draw_medal(medal(n),x,y,3)
  if (n==level) circ(x,y,4,7)
 end
 draw_lessons(split(topics),83)
 say(choosing and dget(0)>0 and "⬅️➡️ choose   ❎ play" or "❎ play",121,10)
end

-- the maze-select screen
function pick_maze()
 close_portcullis()
 choose_maze(dget(0)+1)
 scene=cls
 function card()
  level_card(true)
 end
 repeat
  yield()
  choose_maze((level+nudge()-1)%(dget(0)+1)+1)
 until confirm()
 return level
end

function game_over_card()
 panel(30,100)
 headline("snuffed out",39)
 figure(19,60,57)
 say("score "..digits(score),74,7)
 say("❎ next",88,10)
end

-- the maze is saved as cleared
-- before wick starts to dance
function tally()
 local seconds,best=max(elapsed\60,1),dget(29+level)
 local bonus=max(par*2-seconds)*2+(deaths==0 and 100 or 0)
 earn(bonus)
 dset(0,mid(dget(0),level,11))
 if (best==0 or seconds<best) dset(29+level,seconds)
 local prize=level%3==0 and unlock(1+world)
 local life=lives<6 and "  ♥+1" or ""
 lives=min(lives+1,6)
 if (sun) lead_the_sun()
 celebrate()
 show_card(function()
  panel(7,123)
  headline("cleared",14)
  draw_medal(grade(seconds,level),64,45,7)
  say(medal_names[grade(seconds,level)]..life,55,10)
  print("\^y8time\ngold in\nbonus\nscore",34,66,6)
  print("\^y8"..minutes(seconds).."\n"..minutes(par).."\n+"..bonus.."0\n"..digits(score),70,66,7)
  if (prize) say(prize,98,12) say("pause to try it",105,6)
  say("❎ next",114,10)
 end)
end

-- x,y,w of the castle's towers
towers=split("2,68,10 116,68,10 24,56,14 90,56,14"," ")

-- "sun_y" is given once it is free
function draw_landscape(sun_y)
 cls(1)
 for i=1,30 do
  if (not sun_y) pset(i*i*37%128,i*29%50,(tick\16+i)%7==0 and 7 or 4)
 end
 -- the sky pales toward the hills
 for band=0,1 do
  for i=0,3 do
   fillp(dithers[12-i*4])
   rectfill(0,28+band*20+i*3,127,95,5-band)
  end
 end
 fillp(plain_fill())
 for i=0,11 do
  -- clouds, in three puffs each
  local x=(i\3*47+i%3*7+tick/48)%160-16
  rrectfill(x,40+i\3*17%23-i%3%2*2,16,4+i%3%2*2,2,sun_y and 7 or 1)
 end
 if (sun_y) draw_sun(64,sun_y,true)
 for x=0,127 do
  line(x,74+sin(x/90)*4+sin(x/37)*2,x,95,5)
  -- battlements
  local y=(abs(x-63.5)<28 and 55 or 79)+(x+2)\4%2*3
  line(x,y,x,95,13)
  pset(x,y,14)
 end
 for tower in all(towers) do
  local x,y,w=unpack(split(tower))
  rectfill(x,y,x+w-1,95,13)
  line(x,y,x,95,14)
  for i=0,w/2+1,.5 do
   rectfill(x-2+i,y-i*2,x+w+1-i,y-i*2,0)
   rectfill(x-2+i,y-i*2,x+1+i*.6,y-i*2,sun_y and 8 or 14)
  end
  spr(17,x+w/2-4,y+4)
 end
 -- the great gate
 rrectfill(43,61,42,50,19,14)
 rrectfill(46,64,36,50,16,sun_y and 5 or 0)
 if not sun_y then
  pal{[9]=3,[10]=9}
  draw_sun(64,79+sin(tick/240))
  pal(0)
  for x in all(split"50,57,70,77") do
   rectfill(x,64+abs(x-63.5)^2/36,x+1,95,13)
   line(x,64+abs(x-63.5)^2/36,x,95,14)
  end
  rectfill(46,91,81,92)
 end
 rectfill(0,96,127,127,0)
 for x=0,120,8 do
  spr(28,x,93)
 end
end

function draw_title()
 draw_landscape()
 sspr(2,40,98,22,15,7)
 draw_wick(27,87,1)
 for kind=1,4 do
  figure(kind*2-2+(tick\16+kind)%2,73+kind*11,87,true)
 end
end

-- returns the maze to start at
function title()
 close_portcullis()
 local choice,look=1,dget(2)
 local function menu()
  draw_title()
  for i,text in ipairs{
   dget(0)>0 and "continue" or "play",
   palette_label(look),
   "how to play",
   "best scores"
  } do
   if i==choice then
    text=i==2 and "⬅️ "..text.." ➡️" or "❎ "..text
   end
   say(text,94+i*7,i==choice and 10 or 6)
  end
 end
 world,scene,drop_to,card=4,menu,0
 music(32)
 while true do
  yield()
  local dx,dy=nudge()
  choice=(choice+dy-1)%4+1
  if choice==2 then
   look=(look+dx)%9
   if (dx~=0 and won(look)) dset(2,look)
  else
   look=dget(2)
   if confirm() then
    sound"chest"
    if (choice==1) break
    if (choice==3) show_help() else show_page(draw_scores)
    scene=menu
   end
  end
 end
 if (dget(0)==0) show_page(prologue)
 return pick_maze()
end

-- the arrows just pressed, as x,y
function nudge()
 if (btnp()&15>0) sound"blip"
 return tonum(btnp(➡️))-tonum(btnp(⬅️)),tonum(btnp(⬇️))-tonum(btnp(⬆️))
end

function show_page(draw)
 scene=draw
 repeat yield() until confirm()
 sound"blip"
end

function draw_page(heading)
 cls(1)
 headline(heading,4)
end

function show_help()
 for list in all{"1,2,6,5,9,3,8","12,10,14,4,7,13,15"} do
  show_page(function()
   draw_page"how to play"
   draw_lessons(split(list),26)
   say("❎ next",118,10)
  end)
 end
end

function prologue()
 draw_title()
 say("the sun is locked away.",103,7)
 say("go, wick, last of the candles!",111,7)
 say("❎ next",121,10)
end

credits=split([[
the twelfth gate falls,
and the sun climbs free.
one small candle
can rest at last.
a homage to gates 'n' ghouls
by arrpii
lit like the pixel maze
by oneearedrabbit
thank you
for playing!]],"\n")

function ending()
 local age=0
 world,drop_to,sparks,card=5,0,{}
 music(40)
 function scene()
  draw_landscape(max(70-age/8,32))
  for i=1,6 do
   -- the monsters leave as moths
   figure(8+(tick\6+i)%2,i*19+sin(tick/120+i/3)*6,90+i*i%7*9-age/4)
  end
  local x=min(age/4+40,60)
  draw_wick(x,87,1,x<60,x==60 and 16)
  draw_sparks()
  if (age>400) headline("the end",3)
  local page=min(age\240,4)*2
  say(credits[page+1],106,7)
  say(credits[page+2],115,10)
  if (age>1000) print("❎",119,121,6)
 end
 repeat
  age=min(age+1,9999)
  if (age>400 and age%40==0) burst({x=rnd(120),y=rnd(50)},24,7+age\40%5)
  yield()
 until age>1000 and confirm()
end
-->8
-- saved data

-- 0 mazes cleared (11 at most)
-- 1 palettes won, a bit each
-- 2 the palette in use
-- 10-29 five scores, each with
--   its three initials
-- 30-41 each maze's best time

function won(n)
 return n==0 or dget(1)&1<<n>0
end

function unlock(n)
 if not won(n) then
  dset(1,dget(1)|1<<n)
  announce("new "..palette_label(n))
  return news
 end
end

function palette_label(n)
 if (n==0) return "palette: candlelight"
 if (won(n)) return "palette: "..split(palettes[n],"|")[1]
 if (n<5) return "locked: clear maze "..n*3
 return "locked: search maze "..min(n*3-12,11)
end

-- for the pause menu
function next_palette()
 local n=dget(2)
 repeat n=(n+1)%9 until won(n)
 dset(2,n)
 set_palette()
 return true
end

function load_scores()
 scores={}
 for i,rival in ipairs(split"imp,boo,rib,goo,wax") do
  local row={3200>>i-1,ord(rival,1,3)}
  if (dget(10)>0) row={peek4(0x5e18+i*16,4)}
  add(scores,row)
 end
end

function draw_scores(place,letter)
 draw_page"best scores"
 for i,row in ipairs(scores) do
  local y=16+i*14
  if (i==place) rrectfill(14,y-3,100,13,2,5)
  print(i,20,y+1,6)
  print("\14"..chr(unpack(row,2)),36,y,i==place and 10 or 7)
  print(digits(row[1]),84,y+1,10)
  if (i==place and tick%20<14) rect(28+letter*8,y+8,34+letter*8,y+8,7)
 end
 say(place and "⬆️⬇️ letter   ❎ next" or "❎ back",108,6)
end

function record_score()
 local place,letter=6,1
 while place>1 and score>scores[place-1][1] do
  place-=1
 end
 if (place>5) return
 close_portcullis()
 local row=add(scores,{score,97,97,97},place)
 deli(scores)
 world,drop_to,card=4,0
 function scene()
  draw_scores(place,letter)
 end
 repeat
  yield()
  local dx,dy=nudge()
  row[letter+1]=(row[letter+1]-97-dy)%26+97
  letter=mid(1,letter+dx,3)
  if confirm() then
   sound"blip"
   letter+=1
  end
  for i=1,5 do
   poke4(0x5e18+i*16,unpack(scores[i]))
  end
 until letter>3
 show_page(draw_scores)
end
__gfx__
00000000111111111000000100000000111ee111212121212222222222222222111111111111111111111111111111112ccccccc222ccccc2ccccccc44444444
000000001111111109999990088888801116611112121212222222222222222211111111111111111111111111111111c444444424444444c441144444444444
000000001111111198899889090000901161161121212121222222222227722211199111111991111119911111199111c444444424444244c41a9144444f4444
00000000111111119889988909000090161111611212121222222222227aa722119a9911119a9911119a9911119aa911c4444c44c4442444c1aa991444f6f444
00000000111111110007700009999990699999962121212122222222227aa722119999111199991111999911119a9911c444c444c4424424c19999144ddfdd44
0000000011111111988778890988889069a9999612121212222222222227722211199111111991111119911111199111c4444444c4244244c419914444dd4d44
000000001111111198888889099999901699996121212121222222222222222211111111111111111111111111111111c4444444c4442444c441144444444444
000000001111111199999999000000001166661112121212222222222222222211111111111111111111111111111111c4444444c4444444c444444444444444
11111111000ee00000aaa000111111111111111188088088880880888808808811bbcc1111cccc1111ccbb1111bbbb110000000099009900000000000eedddd0
1d11115100e99e000a77a90011111111111111118888888888888888888888881bbbbcc11cbbccb11ccccbb11bccbbc10200002090099009000000000eedddd0
1511111100e9ae00a7a9aa901111111111111111800000088707707880800808bbc0bbccbbbbbccbccbb0cbbccc00bbc02202020009900990008000000eddd00
1111111100e9ae00a7a9aa901111111111111111800000088707707880800808bc000bccbb0000cbcbb000bbccb00bbc22222222099009900800008000eddd00
1111111100e99e00aaa9aa901111111111111111800000088000000888888888ccb000cbbc0000bbbb000bbccbb00bcc222222229900990000003000000ed000
1111ed1100eeee000aaaa9001111111111111111800000088000000880800808ccbb0cbbbccbbbbbbbc0bbcccbb00ccc202202229009900900833800000ed000
1ed15511000000000099900011111111111111118000000880000008808008081ccbbbb11bccbbc11bbcccc11cbbccb100000000009900990033330000000000
155111110000000000000000111111111111111180000008800000088080080811ccbb1111cccc1111bbcc1111bbbb1100000000099009900000000000000000
0066666600000000000000000000000000000000000ffff00000000000006000000006000000000000a0000a0000a0000a0000008000000000080000880000cc
0666666660006666660000000000000000bb000000ffffff00000ffff00066000000666000000006990a00a099000a00a0000080880000000088080088800ccc
066666666006666666600000000000000bbbb0000ffffffff000ffffff00063333336066000000669a90aa09a90990aa09900080880800008088080088800ccc
06006600600666666660000bbbb00000b7bbbb000ff00f00f00ffffffff0033333333006333333609aa9aa9aa99a99aa99a9008838880000888388000888ccc0
0600660060060066006000b77bbb000b77bbbbb00ff00f00f00ff00f00f0030033003003333333300999aa99909aa9aa9aa9008333380000833338000888ccc0
066600666006006600600b7bbbbbb00bbb0bb0b0ffffffffff0ff00f00f0033033033003003300300009aa90000999aa9990008333380000833338000088cc00
006666660006660066600bbb0bb0b00bbb0bb0b0fffff00fff0ffffffff0033333333003303303300999aa99900099aa9900008399380000839938000088cc00
00606606000066666600bbbb0bb0bb0bbbbbbbb00ffff00ff0fffff00fff0307007030033333333009a9009a900999009990000399300000039930000088cc00
00000000000060660600bbbbbbbbbb0bbbbbbbb00ffffffff0ffffffffff00333333000307007030099000099009900009900008998000000899800000090000
006666660000666666000bbbbbbbb000bbbbbb000f0ff0ff0000ff0ff0f0003300300000333333000000000000000000000000003300000000330000000a9000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000ffff000000000000000066660006000fff006009aa900
0000000000000000000000000000000000000000000000000000000000000000000000000006000000ffffff00000ffff0000066666600600fffff0609aa7a90
000000000000000000000000000000000000000000000000000000000000000000000000006000000ff0fffff000ffffff006660666660660fffff6609a77a90
07777777700000000000077777777000000000000777777770077777777000000000000000060000660ffffff00ff0fffff060000000000600000060009aa900
077777777007777777700777777770077777777007007700700700770070000066000000000000000000000000660ffffff00ffffffff0033333333000000000
07707707700777777770077707707007777777700777777770070077007000777777000000770000066666666000000000000f00ff00f0033333333000000000
07707707700770770770077707707007770770700f700007f007777777700700770070007777770006006600600bbbbbbbb0ffffffffff030033003000000000
07f7777f700770770770077f777770077707707007770077700777007770077777777007707707700666006660bb00bb00bbffffffffff033333333000000000
077777777007f7777f700777777770077f77777007777777700777007770077777777007777777700066666600bbbbbbbbbb0ffffffff0003333330000000000
aaaaaaaaa9aaaaaaaaa9aaaaaaaaa9aaaaaaaaa9aaaaaaaaa9aaaaaaaaa9aaaaaaaaa9aaaaaaaaa900606606000bbbbbbbb00f0ff0ff00003300330000000000
0000000000000000c1e33636f7363600f36666e36666f300e33630303036e300f36666666666f300f76460e36064f700f76460e36060f100e33630373636e700
363636f736363600e1c0c0c0c0c0e100c381818181b1e00033b1f070f0b13300706060606064f7003677f7b6363636003373f3b333333300e33636363636e300
f36666e36060f100e1333333b3b1e200f36666e366667600e73470e30716f300f3d2c0c0c0c0e100363636363636e3003636363636e3c100363636b6f7773600
3333e1c0e1333300333333e1c0c0e100f31381c06032f30080c0e7f7e7c080008081f3f7f381800080c1e3f7c1c1c100c1c1c1f7e3c180000000000000000000
00000000077777770007000000000000777000000077777777777777777700077777777777777700000000777777700700000000000000000000000000000000
000000077aaaaaaa770a000000000000aaa0000000aaaaaaaaaaaaaaaaaa000aaaaaaaaaaaaaaa00000077aaaaaaa77a00000000000110000011000000000000
0000007aaaa8888aaa7a000000000007aaa7000000aaa8888aaaa8888aaa00088aaaa888888aaa000007aaaa888aaaaa00000000000110000011000000000000
000007aaa88888888aaa00000000000aaaaa000000aa88888aaaa88888aa00088aaaa8888888aa00000aaaa888888aaa00000000000110000011000000000000
00007aaaa880000888aa00000000007aaaaa700000a880000aaaa000088a00000aaaa00000088a00007aaa88000888aa00000000000000000000000000000000
0000aaaa80000000088a0000000000aa8aaaa000008800000aaaa000008800000aaaa0000000880000aaaa800000088a00000000000000111000000000000000
0007aaaa8000000000880000000007aa8aaaa700008000000aaaa000000800000aaaa0000070080000aaaa700000008800000000000001000100000000000000
000aaaaa000000000008000000000aa808aaaa00000000000aaaa000000000000aaaa00007a00000008aaaa77000000800000000000000000000000000000000
000aaaaa000000000000000000000aa808aaaa00000000000aaaa000000000000aaaa7777aa00000008aaaaaa777000000000000000dd00000dd000000000000
000aaaaa000007777777770000007aa000aaaa70000000000aaaa000000000000aaaaaaaaaa000000008aaaaaaaa77000000000000d00d000d00d00000000000
0009a9a9000009a9a9a9a9000000a9800089a9a00000000009a9a0000000000009a9a88889a00000000888a9a9a9a97700000000000000000000000000000000
000a9a9a0000088a9a9a880000009a77777a9a90000000000a9a9000000000000a9a988888900000000088888a9a9a9a00000000099000000000990000000000
0009a9a900000888a9a98800000aa9a9a9a9a9aa0000000009a9a0000000000009a9a00008800000000000888889a9a9a00000000000ddddddd0000000000000
0009999900000008999900000009988888889999000000000999900000000000099990000080000000a00000088899999000000000000d888d00000000000000
00089999a00000009999000000a9988888889999a0000000099990000000000009999000000000a0009000000008899990000000000000ddd000000000000000
00089999900000009999000000998000000089999000000009999000000000000999900000000a90009a00000000899990000000000000000000000000000000
000089999a000000999900000099800000008999900000000999900000000000099990000000a9900099a0000000a99980000000000000000000000000000000
0000889999aa00aa999900000a99a0000000a9999a000000a9999a000000000009999000000a999000999aa000aa999980000000000000000000000000000000
000008899999aa9999980000a9999a00000a999999a000aa999999aa0000000aa9999aaaaaa999800098999aaa99999800000000000000000000000000000000
00000088899999999888000099999900000999999990009999999999000000099999999999999980009888999999988800000000000000000000000000000000
00000008888888888880000088888800000888888880008888888888000000088888888888888800008088888888888000000000000000000000000000000000
00000000088888888000000088888800000888888880008888888888000000088888888888888800008000888888800000000000000000000000000000000000
e1333333e1000000c0e0c0c0e1000000f103e130f3000000f103e103f10000003333f30303000000f330f103f1000000e130f133e1000000f30381c0c0000000
e133e133e1000000e133e303e1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
11eeee111eee1e11111e1eee1eee1eee1dddddd5ddddddd51ddddddddddddddd111e1e111eee1e11111e1eee1eee1eee1dddddd5ddddddd51ddddddddddddddd
1eeddde1eededdd111eedeedeededeededddddd5ddddddd5eddddddddddddddd11eeddd1eededdd111eedeedeededeededddddd5ddddddd5eddddddddddddddd
eeddddd5ddddddd11eedddddddddddddededddd1ddedddd1ededddddddeddddd1eedddd1ddddddd11eedddddddddddddededddd1ddedddd1ededddddddeddddd
eddddd55ddddddd5ddddddddddddddddddddddd5ddddddd5ddddddddddddddddddddddd5ddddddd5ddddddddddddddddddddddd5ddddddd5dddddddddddddddd
dddddd55d5ddd5d555ddd5ddd5ddd5dd55ddd5d5d5ddd5d555ddd5ddd5ddd5dd1dddddd5ddddddd51ddddddddddddddd1dddddd5ddddddd51ddddddddddddddd
5dd5d555555d5555555d555d555d555d555d5555555d5555555d555d555d555deddddde5dddddde5edddddedddddddededdddde5dddddde5edddddeddddddded
1555555155555551155555555555555515555551555555511555555555555555edddddd1ddddddd1edddddddddddddddedddddd1ddddddd1eddddddddddddddd
1100001105500501105005500550055010500501055005011050055005500550ddddddd5ddddddd5ddddddddddddddddddddddd5ddddddd5dddddddddddddddd
111111111eee1eee1dddddd50000000011111111666660661111111611666666111111ff1f115f15111111001106050644444444444444444444444444444444
11111111efdedeededfdddd544444444111111116666006611111226162222221111ff6f11111515111100661006000044444444444444444444444444444444
11111111f6fddfddef6fddd14444444411111111660006661112211662262222111fffff11111155110066660666666644444444444444444444444444444444
11111111dfddf6fdddfdddd544444444111111116660666611211166622222221fffffff11111115106666660660000044444444442244444442244444444444
11111111d5dddfdd1ddddfd54444444411111111666006661211666666666666f6fff6ff111eee55055555550666666642224444424422444224422444444444
11111111555d555dedddf6f54444444411111111666600061211155515555555ffffffff1eeddddd100600000565565544444444444444444444444444444444
1111111155555555eddddfd14444444411111111ddd00ddd21111116210000001fff6fff1555dddd110605060655655644444444444444444444444444444444
1111111105500550ddddddd54444444411111111555055552111111612211222ff1ffff511005555110605001000000044444444444444444444444444444444
11eeee11eeeeeee11eeeeeedeeeeeeededddddd5ddddddd5eddddddddddddddd1eeeeee1eeeeeee11eeeeeedeeeeeeededddddd5ddddddd5eddddddddddddddd
1edddd51ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
1ed00d51ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
1e000051ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddddddddd5ddddddd5ddddddddddddddddd5555dd5ddddddd5dddddddddddddddd
1ed00d5155505555555055555550555555505555555055555550555555505555edddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
1ed00d5155555555555555505555555055555555555555555555555055555550edddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddd555ddd
eeddddd555555555555555555555555555555555555555555555555555555555edddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
0000000000000000000000000000000000000000000000000000000000000000edddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
11111111222e222de2ddddd5000000001111111166666066000000000d50eddd1111111e1ed5002211110000110eddd544444444444444444444444444444444
11111111d2222d2d222dddd54444444411111111666600660eeeeeee0d0eeddd11111eed1ed500221110eeee110edddd44444444444444444444444444444444
11111111dd2d2ddde22dddd54444444411111111660006660d55550d0d0eeeee111eeddd1ed50002110eeddd110edddd44444444444444444444444444444444
11111111dd2ddddd22ddddd54444444411111111666066660d5000ee0d5000051eeddddd1ed5005510eeddd51110eddd4444444444dd4444444dd44444444444
1111111155205555e22dddd54444444411111111666006660d500eed0d5000eeeeeeeeeeeeeeeeee10edddd51110eeee4ddd44444d44dd444dd44dd444444444
1111111155555550e2ddddd54444444411111111666600060d50eedd0d50000d55555555dddddddd10edd5551110555544444444444444444444444444444444
111111115555555522ddddd54444444411111111ddd00ddd0d50eddd0dd500001ed500005555555510edddd51110555544444444444444444444444444444444
1111111100000000e2ddddd54444444411111111555055550d50eddd000000001ed500020000000010edddd51111000044444444444444444444444444444444
111ee11111eee111111eee1111eeee111edddd51dddddd511edddddddddddddd111ee11111eee111111eee1111eeee111edddd51dddddd511edddddddddddddd
11eed511eeedde1111eddeeeeeeddeee1edddd51dddddd511edddddddddddddd11edde11eeedde1111eddeeeeeeddeee1edddd51dddddd511edddddddddddddd
11edd511ddddddd11eedddddddddddddedddddd5ddddddd5eddddddddddddddd1eedddd1ddddddd11eedddddddddddddedddddd5ddddddd5eddddddddddddddd
1eedd551ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
1eddd5515ddd55d55ddd55dd5ddd55dd5ddd55d55ddd55d55ddd55dd5ddd55ddedddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
eeddd55555d5555555d5555555d5555555d5555555d5555555d5555555d55555edddddd5ddddddd5edddddddddddddddedddddd5ddddddd5eddddddddddddddd
eddd5555555555511555555555555555155555515555555115555555555555551edddd51dddddd511edddddddddddddd1edddd51dddddd511edddddddddddddd
10000001055000011050005005500050105000010550000110500050055000501edddd51dddddd511edddddddddddddd1edddd51dddddd511edddddddddddddd
1111111111eeee111edddd5155555555111111116666606611111111105dd5dd1111111616eed6ed111111333333111e00000000000000000000000000000000
11111111eeeddeee1eddd55155550555111111116666006611111066105dd5dd1111116e116ed6ed111133635555111e00000000000000000000000000000000
11111111dd2dddddedd2ddd5055005501111111166000666111066e611055555111116ee11eedeed111333331e1111ee00000000000000000000000000000000
11111111d222dd2ded222dd50500005011111111666066661106ee551100ee00111116ee1e1ededd111363331e1eeeee00000000000000000000000000000000
111111115d2d55ddedd2ddd500000050111111116660066600000000110e00e0161116eeeddedddd11155555eeeddddd00000000000000000000000000000000
1111111155d55555eddddd250000000011111111666600060eeeeeee110e00e016e116ee5dddeedd1111111e5ddddddd00000000000000000000000000000000
11111111555555551edddd510000000011111111ddd00ddd055555550000ee0016ee16ee155ddd5d1331111e155dd55500000000000000000000000000000000
11111111055000501edddd51000000001111111155505555105dd5dd6666666616eed6ee111555553633111e1105550000000000000000000000000000000000
1eeeeee1eeeeeee11eeeeeeeeeeeeeeeedddddd5ddddddd5edddddddddddddd51eeeeee1eeeeeee11eeeeeeeeeeeeeeeedddddd5ddddddd5edddddddddddddd5
edddddd5ddddddd5edddddddddddddd5edddddd5ddddddd5edddddddddddddd5edddddd5ddddddd5edddddddddddddd5edddddd5ddddddd5edddddddddddddd5
ededded5ddedded5ededdeddddedded5ededded5ddedded5ededdeddddedded5ededded5ddedded5ededdeddddedded5ededded5ddedded5ededdeddddedded5
edddddd5ddddddd5edddddd5ddddddd5edddddd5ddddddd5edddddd5ddddddd5edddddd5ddddddd5edddddddddddddd5edddddd5ddddddd5edddddddddddddd5
5555555555555555555555555555555555555555555555555555555555555555edddddd5ddddddd5edddddddddddddd5edddddd5ddddddd5edddddddddddddd5
5555555555555555555555555555555555555555555555555555555555555555edddddd5ddedded5ededdeddddedded5edddddd5ddedded5ededdeddddedded5
5555555555555555555555555555555555555555555555555555555555555555edddddd5ddddddd5edddddddddddddd5edddddd5ddddddd5edddddddddddddd5
1000000100000000000000000000000000000000000000000000000000000000edddddd5ddddddd5eddddddd55555555e555555555555555e555555555555555
11111111eeeeeeeeedd55dd5555555551111111166666066111111111111105d1111119105dddddd111111111111111144444444444444444444444444444444
11111111d555555ded5555d5222222221111111166660066111111111111105d1119111105ddeddd111111111111111144999444444999444444444444444444
11111111d505055de55dd55544444444111111116600066611111111111005dd1111111905dddddd111111111111111149444994499444944499999444444444
11111111d505055de55dd555444444441111111166606666000000001105dddd10000000055ddddd111111111111111144444444444444444444444444444444
1111111155555555ed5555d544444444111111116660066606666666000000000eeeeeee1055dddd111111111111111144444444444444444444444444444444
11111111555e5555edd55dd544444444111111116666000605dddddd0eeeeeee0e44994911055555111111111111111144444444444444444444444445555444
1111111155555555edddddd54444444411111111ddd00ddd1005dddd055555550eeeeeee10550000111111111111111144444444444444444444444444555544
1111111100000000e5555555444444441111111155505555111005dd000000001055555510000111111111111111111144444444444444444444444444444444
__label__
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhshhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhshhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhshhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhshhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhh7777777hhh7hhhhhhhhhhhh777hhhhhhh777777777777777777hhh777777777777777hhhhhhhh7777777hh7hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhh77aaaaaaa77hahhhhhhhhhhhhaaahhhhhhhaaaaaaaaaaaaaaaaaahhhaaaaaaaaaaaaaaahhhhhh77aaaaaaa77ahhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhh7aaaa8888aaa7ahhhhhhhhhhh7aaa7hhhhhhaaa8888aaaa8888aaahhh88aaaa888888aaahhhhh7aaaa888aaaaahhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhh7aaa88888888aaahhhhhhhhhhhaaaaahhhhhhaa88888aaaa88888aahhh88aaaa8888888aahhhhhaaaa888888aaahhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhh7aaaa88hhhh888aahhhhhhhhhh7aaaaa7hhhsha88hhhhaaaahhhh88ahhhhhaaaahhhhhh88ahhhh7aaa88hhh888aahhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhaaaa8hhhhhhhh88ahhhhhhhhhhaa8aaaahhhhh88hhhhhaaaahhhhh88hhhhhaaaahhhhhhh88hhhhaaaa8hhhhhh88ahhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh7aaaa8hhhhhhhhh88hhhhhhhhh7aa8aaaa7hhhh8hhhhhhaaaahhhhhh8hhhhhaaaahhhhh7hh8hhhhaaaa7hhhhhhh88hhhhhhhhhhhhhhhhhhh
shhhhhhhhhhhhhhhaaaaahhhhhhhhhhh8hhhhhhhhhaa8h8aaaahhhhhhhhhhhaaaahhhhhhhhhhhhaaaahhhh7ahhhhhhh8aaaa77hhhhhh8hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhaaaaahhhhhhhhhhhhhhhhhhhhhaa8h8aaaahhhhhhhhhhhaaaahhhhhhhhhhhhaaaa7777aahhhhhhh8aaaaaa777hhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhaaaaahhhhh777777777hhhhhh7aahhhaaaa7hhhhhhhhhhaaaahhhhhhhhhhhhaaaaaaaaaahhhhhhhh8aaaaaaaa77hhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh9a9a9hhhhh9a9a9a9a9hhhhhha98hhh89a9ahhhhhhhhhh9a9ahhhhhhhhhhhh9a9a88889ahhhhhhhh888a9a9a9a977hhhhhhhhshhhhhhhhhh
hhhhhhhhhhhhhhhha9a9ahhhhh88a9a9a88hhhhhh9a77777a9a9hhhhhhhhhha9a9hhhhhhhhhhhha9a9888889hhhhhhhhh88888a9a9a9ahhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh9a9a9hhhhh888a9a988hhhhhaa9a9a9a9a9aahhhhhhhhh9a9ahhhhhhhhhhhh9a9ahhhh88hhhhhhhhhhh888889a9a9ahhhhhhhhhhhhhhh7hh
hhhhhhhhhhhhhhhh99999hhhhhhh89999hhhhhhh9988888889999hhhhhhhhh9999hhhhhhhhhhhh9999hhhhh8hhhhhhhahhhhhh88899999hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh89999ahhhhhhh9999hhhhhha9988888889999ahhhhhhhh9999hhhhhhhhhhhh9999hhhhhhhhhahhh9hhhhhhhh889999hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh899999hhhhhhh9999hhhhhh998hhhhhhh89999hhhhhhhh9999hhhhhhhhhhhh9999hh7hhhhha9hhh9ahhhhhhhh89999hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhh89999ahhhhhh9999hhhhhh998hhhhhhh89999hhhhhhhh9999hhhhhhhhhhhh9999hhhhhhha99hhh99ahhhhhhha9998hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhh889999aahhaa9999hhhhha99ahhhhhhha9999ahhhhhha9999ahhhhhhhhhhh9999hhhhhha999hhh999aahhhaa99998hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhh8899999aa999998hhhha9999ahhhhha999999ahhhaa999999aahhhhhhhaa9999aaaaaa9998hhh98999aaa999998hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhh88899999999888hhhh999999hhhhh99999999hhh9999999999hhhhhhh9999999999999998hhh98889999999888hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhh888888888888hhhhh888888hhhhh88888888hhh8888888888hhhhhhh888888888888888hhhh8h88888888888hshhhhhhhhhhhhhhhhhh
h1h1h1h1h1h1h1h1h1h1h188888888h1h1h1h8888881h1h188888888h1h88888888881h1h1h18888888888888881h1h8h1h8888888h1h1h1h1h1h1h1h1h1h1h1
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhshhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1s1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1
1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h
h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1s1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1
1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1s1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h
11111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
1h1h1s1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h
11111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
11111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
hhhhhh11111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
hhhhhhh1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
hhhhhhhhhhhhhh111111111111111tt0111111111111111111111111111111111111111111111111111111111111111tt0111111111111111111111111111111
hhhhhhhhhhhhhhh11111111111111t00111111111111111111111111111111111111111111111111111111111111111t00111111111111111111111111111111
hhhhhhhhhhhhhhh11111111111111t00011111111111111111111111111111111111111111111111111111111111111t00011111111111111111111111111111
hhhhhhhhhhhhhh11111111111111t00001111111111111111111111111111111111111111111111111111111111111t000011111111111111111111111111111
1111111111111111111111111111t00000111111111111111111111111111111111111111111111111111111111111t000001111111111111111111111111111
111111111111111111111111111tt0000011111111111111111111111111111111111111111111111111111111111tt00000111111111111111111111111111h
111111111111111111111111111t00000001111111111111111111111111111111111111111111111111111111111t00000001111111111111111111111111hh
11111111111111111111111111tt0000000111111111111111111111111111111111111111111111111111111111tt00000001111111111111111111111111hh
1s1s1s1s1s1s1s1s1s1s1s1s1stt000000001s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1stt000000001s1s1s1s1s1s1s1s1s1s1s1s1h
1111111111111111111111111ttt000000001111111111111111111111111111111111111111111111111111hhhttt0000000011111111111111111111111111
1s1s1s1s1s1s1s1s1s1s1s1s1tt0000000000s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1hhhhtt0000000000s1s1s1s1s1s1s1s1s1s1s1s1s
s1s1s1s1s1s1s1s1s1s1s1s1ttt00000000001s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1hhhhhhhhhhttt0000000000hhhhhs1s1s1s1s1s1s1s1s1s1
1s1s1s1s1s1s1s1s1s1s1s1sttt000000000001s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1hhhhhhhhhhhttt00000000000hhhhhs1s1s1s1s1s1s1s1s1s
s1s1s1s1s1s1s1s1s1s1s1sttt000000000000s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1s1shhhhhhhhhhttt000000000000hhhhh1s1s1s1s1s1s1s1s1s1
sssssssssssssssssssssssttt0000000000000ssssssssssssssssssssssssssssssssssssssssshhhhhhhhhttt0000000000000hhhssssssssssssssssssss
s1s1s1s1s1s1s1s1s1s1s1tttt0000000000000ttthhhhtttthhh1tttts1s1tttts1s1tttts1s1tttts1s1tttttt00000000000001s1s1s1s1s1s1s1s1s1s1s1
sssssst0sssssssssssssstttt00000000000000iihhhhiiiihhhhiiiissssiiiissssiiiissssiiiissssiitttt00000000000000sssssssssssssst0ssssss
ssssstt0sssssssssssssssstiiiiiiiiiiiiiiiiihhhhiiiihhhhiiiihhhsiiiissssiiiissssiiiissssiiiitiiiiiiiiiiiiissssssssssssssstt0ssssss
ssssst000ssssssssssssssstiiiiiiiiiiiiiiiiittttiiiittttiiiittttiiiittttiiiittttiiiittttiiiitiiiiiiiiiiiiissssssssssssssst000sssss
sssstt000ssssssssssssssstiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiitiiiiiiiiiiiiisssssssssssssstt000sssss
sssstt0000sssssssssssssstiiiiittiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiitiiiiittiiiiiisssssssssssssstt0000ssss
sssttt0000sssssssssssssstiiiit99tiiiiiiiiiiiiiiiiiiiiiiiiiittttttttttiiiiiiiiiiiiiiiiiiiiitiiiit99tiiiiisssssssssssssttt0000ssss
ssstt000000ssssssssssssstiiiit9atiiiiiiiiiiiiiiiiiiiiiiitttttttttuttttttiiiiiiiiiiiiiiiiiitiiiit9atiiiiissssssssssssstt000000sss
ssttt000000ssssssssssssstiiiit9atiiiiiiiiiiiiiiiiiiiiittttutttttuuutttttttiiiiiiiiiiiiiiiitiiiit9atiiiiissssssssssssttt000000sss
ssttt0000000sssssssssssstiiiit99tiiiiiiiiiiiiiiiiiiitttttuuuu000uuu00tttutttiiiiiiiiiiiiiitiiiit99tiiiiissssssssssssttt0000000ss
sttt00000000sssssssssssstiiiittttiiiiiiiiiiiiiiiiiitttttttiuuu0uuuuu00tiuutttiiiiiiiiiiiiitiiiittttiiiiisssssssssssttt00000000ss
sttt000000000ssssssssssstiiiiiiiiiiiiiiiiiiiiiiiiittttt00tiuuu0uuuuu00tiuuttttiiiiiiiiiiiitiiiiiiiiiiiiisssssssssssttt000000000s
tttt000000000ssssssssssstiiiiiiiiiiiiiiiiiiiiiiiitttt0000tiuuuuuuuuu0utiuu0ttttiiiiiiiiiiitiiiiiiiiiiiiisssssssssstttt000000000s
tttt0000000000sssssssssstiiiiiiiiiiiiiiiiiiiiiiitttuuuuu0tiuu9999999uutiuu00ttttiiiiiiiiiitiiiiiiiiiiiiisssssssssstttt0000000000
sstiiiiiiiii111111sssssstiiiiiiiiiiiiiiiiiiiiiittttiuuuuuti99999999999tiuu000tittiiiiiiiiitiiiiiiiiiiiiissssssss1111tiiiiiiiiiss
sstiiiiiiiii1111111111sstiiiiiiiiiiiiiiiiiiiiitttttiuuuuuti99999999999tiu0000titttiiiiiiiitiiiiiiiiiiiiisssss1111111tiiiiiiiii1s
sstiiiiiiiii111111111111tiiiiiiiiiiiiiiiiiiiiittt0tiuuuuuti99999999999tiuuuuutitttiiiiiiiitiiiiiiiiiiiiiss1111111111tiiiiiiiii11
sstiiittiiii111111111111tiiiiiiiiiiiiiiiiiiiitttt0ti0uuu9ti99999999999ti9uuuutittttiiiiiiitiiiiiiiiiiiii111111111111tiiittiiii11
s1tiit99tiii111111111111tiiiiiiiiiiiiiiiiiiiittt00ti00u99ti99999999999ti99uuuti0tttiiiiiiitiiiiiiiiiiiii111111111111tiit99tiii11
11tiit9atiii111111111111tiiiiiiiiiiiiiiiiiiitttt00tiuuu99ti99999999999ti99uuuti0ttttiiiiiitiiiiiiiiiiiii111111111111tiit9atiii11
11tiit9atiii111111111111tiiiiiiiiiiiiiiiiiiittt00utiuu999ti99999999999ti999uuti00tttiiiiiitiiiiiiiiiiiii111111111111tiit9atiii11
11tiit99tiii111111111111tiiiiiiiiiiiiiiiiiiittt0uutiuu999ti99999999999ti999u0ti00tttiiiiiitiiiiiiiiiiiii111111111111tiit99tiii11
11tiittttiii111111111111tiiiiiiiiiiiiiiiiiittt000utiuu999ti9hh99999hh9ti999uuti000tttiiiiitiiiiiiiiiiiii111111111111tiittttiii11
11tiiiiiiiii111111111111tiiiiiiiiiiiiiiiiiittt0000tiuu999ti9hh99999hh9ti999uuti000tttiiiiitiiiiiiiiiiiii111111111111tiiiiiiiii11
tttiiiiiiiii11tttt1111tttiiiiiiiiiiiiiiiiiittt0000ti0u999ti9hh99999hh9ti999uutiu00tttiiiiitiiiiiiiiiiiiitt1111tttt11tiiiiiiiiitt
iitiiiiiiiii11iiii1111iitiiiiiiiiiiiiiiiiiittt0000tiuu999ti99999999999ti999uuti000tttiiiiitiiiiiiiiiiiiiii1111iiii11tiiiiiiiiiii
iitiiiiiiiii11iiii1111iitiiiiiiiiiiiiiiiiiittt0000tiuu999ti9999hhh9999ti999uuti000tttiiiiitiiiiiiiiiiiiiii1111iiii11tiiiiiiiiiii
iitiiiiiiiiittiiiittttiitiiiii0iiiiiiiiiiiittt0000tiuuu99ti999h999h999ti99u00ti000tttiiiiitiiiiiiiiiiiiiiittttiiiitttiiiiiiiiiii
iitiiiiiiiiiiiiiiiiiiiiitiiii090iiiiiiiiiiittt000utiuuu99ti99999999999ti99u00ti000tttiiiiitiiiiiiiiiiiiiiiiiiiiiiiiitiiiiiiiiiii
iitiiiiiiiiiiiiiiiiiiiiitiiii0a90iiiiiiiiiittt0000tiuuuu9ti99999999999ti9uuu0ti000ttt000000iiiiiiiiiiiiiiiii0000iiiitiiiiiiiiiii
iitiiiiiiiiiiiiiiiiiiiiitiii09aa90iiiiiiiiittt0000ti000uuti99999999999tiuuuuuti000tt06666660iiiiii00iiiiiii0eeee0iii0iiiiiiii0ii
iitiiiiiiiiiiiiiiiiiiiiitii09aa7a90iiiiiiiittt0000ti00uuuti99999999999tiuuuuuti000t0666666660iiii0qq0iiiii0eeeeee0i060iiiiii060i
iitiiiiiiiiiiiiiiiiiiiiitii09a77a90iiiiiiiittt0000ti00uuuti99999999999tiuuuuuti000t0666666660iii0qqqq0iii0eeeeeeee0066000000660i
iitiiiiiiiiiiiiiiiiiiiiitii009aa900iiiiiiiittt0000ti00uuutiuu9999999uuti00000ti000t0600660060ii0qqqq7q0ii0e00e00ee0i06uuuuuu60ii
iitiiiiiiiiiiiiiiiiiiiiiti0777777770iiiiiiittt0000ti00uuuti0uuuuuuuuuuti00000ti000t0600660060i0qqqqq77q0i0e00e00ee0i0uuuuuuuu0ii
iitiiiiiiiiiiiiiiiiiiiiiti0777777770iiiiiiittt0000ti00uuuti0uuuuu0uuuuti00000ti000t0666006660i0q0qq0qqq00eeeeeeeeee00u00uu00u0ii
iitiiiiiiiiiiiiiiiiiiiiiti0777077070iiiiiiittttttttttttttttttttttttttttttttttttttttt06666660ii0q0qq0qqq00eee00eeeee00uu0uu0uu0ii
iitiiiiiiiiiiiiiiiiiiiiiti0777077070iiiiiiittttttttttttttttttttttttttttttttttttttttt06066060ii0qqqqqqqq0i0ee00eeee0i0uuuuuuuu0ii
iitiiiiiiiiiiiiiiiiiiiiiti077e777770iiiiiiittt0000ti00000ti000u0000000ti00000ti000ttt000000iii0qqqqqqqq0i0eeeeeeee0i0u070070u0ii
ijtiiijiijiiiijiijiiiijitj0777777770iijiijitttj00jti00j00ji000j00j0000ji0j000tj00jtt06666660iij0qqqqqq0iij0ee0ee0e0it0uuuuuu0iji
ijjijijiijjijijiijjijijit0aaaaaaaaa90ijiijjijtj00jjij0j00jj0j0j00jj0j0ji0jj0jtj00jjtj000000ijiji000000jiijj00i00i0jiji000000jiji
jjjjjjjjjjjjjjjjjjjjjjjjjj0000000000jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj
jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj
j0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjjj0jj0jjj
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0000000000000000000000000000000000000000aaa0aaa0aaa0aaa00000aaa0a0a0aaa000000aa0a0a0aa000000000000000000000000000000000000000000
0000000000000000000000000000000000000000a000a0a0a000a00000000a00a0a0a0000000a000a0a0a0a00000000000000000000000000000000000000000
0000000000000000000000000000000000000000aa00aa00aa00aa0000000a00aaa0aa000000aaa0a0a0a0a00000000000000000000000000000000000000000
0000000000000000000000000000000000000000a000a0a0a000a00000000a00a0a0a000000000a0a0a0a0a00000000000000000000000000000000000000000
0000000000000000000000000000000000000000a000a0a0aaa0aaa000000a00a0a0aaa00000aa000aa0a0a00000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000006660606000006660606066600000066066606660666000006660000066606660066066606660066066600000000000000000000000
00000000000000000000006060606000000600606060000000600060600600600000006060000060606060606006006000600006000000000000000000000000
00000000000000000000006600666000000600666066000000600066600600660066606660000066606600606006006600600006000000000000000000000000
00000000000000000000006060006000000600606060000000606060600600600000006060000060006060606006006000600006000000000000000000000000
00000000000000000000006660666000000600606066600000666060600600666000006660000060006060660066006660066006000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
__gff__
0000080800000000101010100000104108000002040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
2121212121212121212121212121212100010141000800000000000041414141212121212121212121212121212121210001014100080000000000004141414121212121212121212121212121212121000101c10008000000000000c1c1c1c12121212121212121212121212121212100010141000800000000000041414141
__map__
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9fbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebf
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9dbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbd
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9dbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbebfaaa3a3a3a3a3a3a3a3a3
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c0f9e9f9c9d9e9f9c9d8a91838383838b9183838383838bbcbdbebfbcbdbebfbcbdbebfbcbdbebfbcbdbeaaa3a3b1a3a3a3a3a3b1a3a3a3bcbdbebfbcbdb209090a0ab0b0b00809
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d8c0b080809098c9090909094908ebcbdbeaaa3b1a3a3a3a3a3b1a3a3a3a3bcbdbeac080809090ab0b0b0b0b0b4b0bcbdbebfbcbdac09a2a1b0a2a1b0a2ab
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d8a83838383838b83838383839e9f8c088283810a849082838381908ebebfbcac0809090ab0b0b0b0b4b0b0b0bebfbcac08a2a3a1b0a2a3a1b0a2a3a3bebfaaa3ababad0a0a0bb0b4b0b018ae
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d8c090a0a0b0b8c9090090a0a9e9f8c0890909090139090909090908ebebfbcb209aaa3a114a2aba114a2a3abbebfbcb209b0b0b0b0b0b0b0b0b0b0b0bebfac02aeafafaba9b0a2a1b0a2a3a7
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f9c9d9e9f8c0a809080088490828383839c9d8e838113828389908a91890a828fbcbdbeacb0ac0a0b0bb0acb0090a0aaebcbdbeacb0a8b0aab1a113a2a3a3a3a3bcbdaeb5a7a7afafadb0b0b0b0b0b0b0
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f8a838383838383839c9d9e0f8c0a901890081390909490909c9d8c9090909090849095028c0a188ebcbdbeacb0ac0ba2a1b0acb0a2a10baebcbdbeacb0acb0ac080809b0b0b0b0b0bcbdac090a0aa6a7afa3a113a2a113a2
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d8c90090a0a9001909e9f9c9d8c908090809088908a8383839e9f8c0a8a83899090908683850b828fbebfbcacb0acb0b0b0b0acb0b0b0b0aebebfbcacb0a4b0a408a0b0a2b1a1b0a2bebfac0aa0b0b0b0acb0090a0a0bb0b0
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d92098a81138283839e9f9c9d8c90909090908c90840b08089e9f920a8c9f8c90889090949090908ebebfbcacb0aea113a2aba7b1a113a2a7bebfbcacb0b0b013b009b0b0b0b00808bebfb20a0b0b18b0a4b0aaa1b0a2a3a3
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f8c0a8c900b0808099c9d9e9f8e838113828385901490809f9c9d8c0b86838590841482838381148ebcbdbeac01a4b0b0b0acb0b0b0b0b0b0bcbdbeacb0a8b0a801aaa3a114a2a3a3bcbdaea1b0a2a1b014b0a4b0b0b0b4b0
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e0f8c0a8c0b828383839c9d9e9f8c9090909090909088089e9f9c9d8c0b9090019014900b0b0890908ebcbdbeb2b014b0a8b0a4b0a2a3a1b0a2bcbdbeb208acb0acb0a404b008080909bcbdacb0b0b0b0b0a8b0b0b0a2a3a3a3
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d8c0b8c08909094909e9f9c9d8c0982838190829185099c0f9e9f8c9082918190889082918381908ebebfbcacb0a809a4b013b0b00809090abebfbcac08acb0acb014b0aaa3a3a3a3bebfac08a0b0a0b0a40ba001b009090a
00000000000000000000000000000000000000000000000000000000000000009e9f9c9d9e9f9c9d8c0b8c08889f9c9d9e9f9c9d8c0990019090909014909c9d9e9f8c90909090908c9008080990048ebebfbcacb0ac0a0a0ba8b0aaaba9b0aabebfbcac09acb0acb4a808acbebfbcbdbebfac08b0b0b0b0140bb0b0a8b0aaab
00000000000000000000000000000000000000000000000000000000000000009c9d9e9f9c9d9e9f8c148c098c0f9e9f9c9d9e9f8c0a8a8b8b8b8b8b89909e9f9c9d8e8b89908a8b8f8b89148a8b8b8fbcbdbeacb0aeabababadb4aeafadb0aebcbdbeac09acb0acb0ac08acbcbdbebfbcbdac09a8b0aaaba908aaabadb0aeaf
0000000000000000000000000000000000000000000000000000000000000000dcdfdedcdcdddfdededcdedfdddfdcdddedddfdcdcdcdedcdddcdcdfdfdcdddcdddedfdddddcdcdddddddfdcdfdfdfdffffefefdfdfcfefffcfefcfffdfffffdfcfffffcfdfffffefdfcfffefcfdfefcfffffffdfdfffdfcfffefdfcfcfffffd
0000000000000000000000000000000000000000000000000000000000000000dedcdfdedcdedfdedfdcdddedcdcdddedfdcdcdddcdfdcdddcdddedfdddcdedddfdddfdcdfdddcdedfdfdfdcdedcdcdffdfdfcfcfdfcfffcfefdfdfffcfefdfffffdfefffffefefffdfefefdfffdfffffceaf1e3e3e3e3ebf1e3e3e3e3e3e3e3
0000000000000000000000000000000000000000000000000000000000000000dfdddcdedddfdededcdcdddcdededddfdcddcac3c3c3c3c3cbc3c3c3c3c3c3c3dfdccac3c3c3c3c3cbc3c3c3c3c3c3c3fefefcfdfcfffcfffffdfcfdfffcfcfcfcfceae3e3e3e3ebebe3e3e3e3e3e3e3fcec0a0a0b0b08e4f0f0f0f0f0f0f0f0
0000000000000000000000000000000000000000000000000000000000000000dfdddddddcdddddcdedededfdfdedddfdcdecc0b0b080809c4d0d0d0d0d0d4d0dfdecc0b0b080809c4d00c0d0c0d0c09fdfdfeeae3e3f1e3e3e3e3e3f1e3e3e3fffdec0b0b0808e6e5f0f0f01df0f0f0fcec0ae018e0f014f0e2e3e3e1f0e2e3
0000000000000000000000000000000000000000000000000000000000000000dcdddfdfdcdfdddcdfdfdfdcdfdfdedfdcdfd20bc2c3c1d014d0c2c1d0c2c3c3dfddd20bc0d0c00913d0c2c1d0c2c3cbfcfcffec080809090af01df0f0f0f013fdfcf20b18e009f013f0eaebe9f0eaebfcec0bf0f0f0f0e8f0f0f4f0f0080909
0000000000000000000000000000000000000000000000000000000000000000cac3c3c3c3c3c3c3c3c3c3c3c3c3c3c3dcdecc08d0d0d0d0c8d0d0d0d009090adddecc08d0d4d0d0c8d00b0808d018cefefcfeec08eae3e9f0e2e3e3e3e1f0eafdfdec08080909eae9f0e6e7e5f0e6e7fdecf0e2e3e1f0ecf0e2e11de2e3e3e3
0000000000000000000000000000000000000000000000000000000000000000d20b0808d00c0d0c0d0c0dd009090a0adcdccec3c114c2c3c5d0c813c2c3c3cbdcdeced5c914cacbcdd0c0d0c0d0cacffffcfdf209ecfdecf0f0f4f0f0f0f0eefffdeee9f0eaebefedf0f0f4f0090a0afcecf0f0f0f0f0ecf0f0f0f0f0f0f0f0
0000000000000000000000000000000000000000000000000000000000000000cc08c2c1d0c2c3c3d1c3c1d0c2c3c3c3dcdfccd0d0d0d0d0d0d0cc0e0d0c0cc6dedfcc02ccd0c6c7cdd0d0d0d0d0cecffcfcfcec09e6e3e5f0eae3e91de0f0e6ffffeeed13eeefe7edf0eaebe114e2e3ffeef1e114e2e3e5f0eae3e113e2e3e3
0000000000000000000000000000000000000000000000000000000000000000cc080909d0d0d0d4d0d0d0d0d0d0d0d0dddfccd0cac9d0cacbc3c50e0c0c0d0cdcddcec3c5d0d0d0cecbc3c114c2c7c7fcfffdecf0f0f4f0f0ecfeecf0f0f013fffeeeedf0eeed02ecf0eeedf00a0b0bfcecf0f0f0f0f0f0f0ecf0f0f0f00b0b
0000000000000000000000000000000000000000000000000000000000000000cec113c2c3c3d1c3c3c113c2d1c3c3c3deddccd0cecdd0c6c50d0c0e0c0c0c0cdeddccd0d0d0c0d0cec5d0d0d0d0d0d0fcfdfeec1deaf1e1f0e6e3e5f0e2e3ebfcffeee5f0e6e7f5e5f0e6e5f0e2e3e3fcecf0eae9f0e8f0e2e5f0e2e11de2e3
0000000000000000000000000000000000000000000000000000000000000000ccd0d0d0d00c0d0c0d0c0dd00b0b0808dfded2d0c6c5d0130e0e0e0e0ec00c0cdcdcd20cc8d0d0d0c4d0d0c00dc2c3c3fdfffeecf0e404f0f0f0f0f00b0b08eefffef2f0f0f0f0f0f0f014f0f0f01df0feecf0eee5f0e4f0f013f0f0f4f0f0f0
0000000000000000000000000000000000000000000000000000000000000000cc0dcac1d0c2c3c3c3c3c1d0c2c3c3c3dcddccd4d0d0d0c80c0c0c0e0c0d0c0cdedfcc0dc408c0d013d0c0d00b080809fdfcfeecf0f0f0e2e3e1f0e80be008e6feffecf0eae9f0e2e1f0eae9f0e2e3e3feecf0ecf0f0f0e0f0e8f0eae3e114e2
0000000000000000000000000000000000000000000000000000000000000000d20ccc0b08080d0c0d0c0dd0d001d0d0dfddcc0bcac9d0cc0d0cc00e0c0c0c0ddedccc0c080809d0c8d0d0d0c00dc2c3fdfefff208e8f0f001f0f0ec08080913fcfdec1deeedf0f001f0eeed08f0f4f0ffecf0e4f0e801f0f0f2f0e408080909
0000000000000000000000000000000000000000000000000000000000000000cc0dcc14c2d1c3c3c3c3c3c114c2c3c3dcddcc08cecdd0cc0c0c0d0e0c0cc0dededfcc0dc009c0d0d20dc8d0d0d0d4d0fdfdfcec08e4f0e2f1e1f0e4f0eae3e3fcfcecf0e6e5f0e2e1f0e6e508eae3e3fcec0bf0f0f2f0e8f0e4f01408feffff
0000000000000000000000000000000000000000000000000000000000000000cc0bcc0809090d0c0d0c0dd0d0d4d0d0dddccc08cecd01cc0c0c0c0e0d0cdfdfdfddccd0d001d0d0cc0cccd0c8dcdfdffffcfdec09090af0f0f0f0f0f4ecfcfeffffec080909f0f0f0f014f009ecfffefeec08e8f0ecf0ecf013f0e809fdfffc
0000000000000000000000000000000000000000000000000000000000000000cc08cc09c8d0cacbcbcbc9d0cacbcbcbdfdfcc09cecdd0cec90c0c0c0c0cdfdfdedfccd0cacbc9d0cc0dccd0ccdcdfdcfcfdfdec14eaebe914eaebe914ecfcfcfefeec09eaebebebebebebe909ecfefcfeec08ecf0ecf0ecf0e808ec09fcfeff
__sfx__
000500001857018060180501804018030180301803018022180221802218022180221802218012180121801218012180121801218012180121801500000000000000000000000000000000000000000000000000
000400001847018170181601815018140181401814018132181321813218132181321813218132181321812218122181221812218122181221812218122181221812218122181221811500000000000000000000
0019000c0e053000003c6151a033000003c6150e053000003c6151a0333c6153c6150000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
181918002694026940239401f940219402394026940269402394026940269402b940289402894024940289402a9402b9402a9402a940289402694026940000000000000000000000000000000000000000000000
481918000714500000171450e14500000171450714500000171450e14500000171450c145000001c14507145000001c1450e145000001e14509145000001a1450000000000000000000000000000000000000000
181919002b9402b940289402394024940269402894028940249401f94021940239402194023940249402694026940239402194021940219402194000000000000000000000000000000000000000000000000000
481918001014500000131450b14500000131450c145000001c14507145000001c1450e145000001e14509145000001a1450e145000001e14509145000001a1450000000000000000000000000000000000000000
181919002b9402b94028940239402494026940289402a9402b9402d9402d9402b9402a940289402694021940219402a9402b9402b9402b9402b94000000000000000000000000000000000000000000000000000
481918001014500000131450b14500000131450c145000001c14507145000001c1450e145000001e14509145000001a1450714500000171450e14500000171450000000000000000000000000000000000000000
181918002894028940289402b9402b9402894026940269402694023940239401f9402494024940249402894028940249402394023940239401f94021940239400000000000000000000000000000000000000000
481918000c145000001c14507145000001c1450714500000171450e14500000171450914500000181451014500000181451014500000131450b14500000131450000000000000000000000000000000000000000
181919002494026940289402b9402b940289402694026940239402b9402b9402b9402d9402d9402b9402894028940259402694028940269402494023940219402194000000000000000000000000000000000000
481918000c145000001c14507145000001c1450714500000171450e14500000171450914500000191451014500000131450e145000001e14509145000001a1450000000000000000000000000000000000000000
081300000e5400e5300e5300e5300e5300e5300e5300e5300d5400d5300d5300d5300d5300d5300d5300d5300c5400c5300c5300c5300c5300c5300c5300c5300b5400b5300b5300b5300b5300b5300b5300b535
081300000a5400a5300a5300a5300a5300a5300a5300a530095400953009530095300953009530095300953007540075300753007530075300753007530075300954009530095300953009530095300953009535
302600101a8301a8301a8301a8301a8301a8301a8301a830158301583015830158301583015830158301583000000000000000000000000000000000000000000000000000000000000000000000000000000000
181300002155021540215422154226550265402654226542285502854028542285422854228542285422854229550295402954229542285502854028542285422655026540265422654226542265422654226545
18130000265502654026542265422b5502b5402b5422b542295502954029542295422954229542295422954228550285402854228542265502654026542265422555025540255422554225542255422554225545
18130000295502954029542295422855028540265502654028550285402854228542215502154500000000002d5502d5402d5422d5422b5502b54029550295402b5502b5402b5422b54226550265450000000000
181300002e5502e5402e5422e5422d5502d5402b5502b5402d5502d54029550295402655026540295502954028550285402b5502b540225502254026550265402555025540285502854021550215402154221545
18130000265502155029550215502855021550265502155028550215502b550215502955021550285502155029550215502d550215502b5502155029550215502b550265502f550265502d550265502b55026555
181300002e550265502d550265502b550265502e550265502d550265502b5502655029550265502d550265502b5502255029550225502855022550265502255025550285502d5502b55029550285502655025555
301e140011035180351f035210351c035110351a0351f035230351a03511035180351f035210351c035110351a0351f035230351a035000000000000000000000000000000000000000000000000000000000000
301e1400150351c03523035240351f03510035170351f035230351a035110351803521035240351c035130351a03521035230351a035000000000000000000000000000000000000000000000000000000000000
301e0014000000000000000000000000000000000003702300000000000000000000000000000000000000003c013000000000000000000000000000000000000000000000000000000000000000000000000000
301e14002d8602d8602d86030860308602f8602f8602f8602f8602f8602d8602d8602b86028860288602686026860268602686026860000000000000000000000000000000000000000000000000000000000000
301e15002886028860288602d8602d8602b8602b8602b8602f8602f8602d8602d8602d8602d8602d8602d8602d860000000000000000000000000000000000000000000000000000000000000000000000000000
301e140030860308602f8602d8602d8602f8602f8602f860328603286030860308602f8602d8602d8602b8602b8602b8602b8602b860000000000000000000000000000000000000000000000000000000000000
301e15003086030860308602f8602f8602b8602b860288602b8602b8602d8602d8602d86028860288602686026860268602686026860000000000000000000000000000000000000000000000000000000000000
301e1400298602d860308602d8603086032860328602f8602b8602b860298602d860308602d860308602f8602f8602b8602686026860000000000000000000000000000000000000000000000000000000000000
301e1500288602d8602f86030860308602f8602f8602b86028860288602d860308602d8602b860288602b8602b8602b8602f8602f860000000000000000000000000000000000000000000000000000000000000
301e1400308603086030860308603086000000000002f8602b860268602d8602d8602d8602d8602d86000000000002b8602686023860000000000000000000000000000000000000000000000000000000000000
301e150024860248602486028860288602386023860238602b8602b86028860288602986029860298602986029860000000000000000000000000000000000000000000000000000000000000000000000000000
4813000004345000000434510345000000434507345083450b345000000b3450e345000000b345093450734504345000000434510345000000434507345083450b345000000b3450e345000000b3450934507345
481300000934500000093451534500000093450c3450d3451034500000103451334500000103450e3450c3450934500000093451534500000093450c3450d3451034500000103451334500000103450e3450c345
481300000b345000000b34517345000000b3450e3450f345123450000012345153450000012345103450e3450934500000093451534500000093450c3450d3451034500000103451334500000103450e3450b345
001300200e053000003c6150e05339435000003c615000000e053000000e0533c61539435000003c615286350e053000003c6150e05339435000003c615000000e053000000e0533c61539435000003943539435
50130000000000000000000000001c2501f250212502325026250262402325023240212501f250212502225023250232402324223242232422324500000000000000000000000000000000000000000000000000
50130000282550000028250262550000023250262550000028250282402b2502b240282502625023250212501f250202501c2501c2401c2421c2450000000000000000000000000000001a255000001c25500000
501300002125500000242502525028255000002b2502b2402d2502d2402d2422b2502b240282502b2502b2402825028240262502425021250212402124221245000000000000000000001f250212502425026255
501300002a255000002a2552a255000002625023255000002a2502a2402d2502d2402a250282502625500000282550000028255282550000024250212550000028250282402b2502b24028250262502325021255
50130000282550000000000282550000000000262550000000000000000000000000000000000000000000002825500000000002825500000000002b255000000000000000000000000000000000000000000000
201300002146500000214602546028460284502d4602d4502a4602a450264602a4602d4602d4502d45500000234650000023460284602c4602c4502f4602f4502d4602d4502a4602d46031460314503145500000
48130000092550000015255152550925500000152551525502255000000e2550e25502255000000e2550e25504255000001025510255042550000010255102550625500000122551225506255000001225512255
201300003246032450314602f4602d4602d4502a4602d4602f4602f4502c460284602f4602f4502f4550000030460304502d460294603046030450304550000032460324502f4602b4602f460314603246032455
4813000002255000000e2550e25502255000000e2550e255042550000010255102550425500000102551025505255000001125511255052550000011255112550725500000132551325507255000001325513255
3022180028860288602d86030860308602f8602d8602d8602d86028860288602886029860298602d8603286032860308602f8602f8602f8602c8602c8602c8600000000000000000000000000000000000000000
48220000090400904515525185251c52518525090400904515525185251c525185250e0400e045155251a5251d5251a5250404004045175251c525205251c5250000000000000000000000000000000000000000
302218002d8602d860308603586035860348603286032860328602f8602f8602b860308602f8602d8602f8602f8602c8602d8602d8602d8602d8602d8602d8600000000000000000000000000000000000000000
48220000050400504515525185251d525185250704007045175251a5251f5251a5250404004045175251c525205251c525090400904515525185251c525185250000000000000000000000000000000000000000
302218002d86030860358603986039860358603786037860328602f8602f860328603486034860328602f8602f8602c8602d8602d8602d8602d8602d8602d8600000000000000000000000000000000000000000
301c00060000000000390150000000000340150000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
301c180028960289602d96031960319602f9602d9602d960319603496034960349603696036960349603296032960319602f9602f9602f9602c9602c960289600000000000000000000000000000000000000000
481c000009145155251c52519525215251014509145155251c5251952521525101450e145155251e5251a52521525151450414517525205251c525235250b1450000000000000000000000000000000000000000
301c18002a9602d960329603696036960399603896038960349602f9602f960329603196031960349603996039960349602d9602d9602d9602d9602d9602d9600000000000000000000000000000000000000000
481c00000e145155251e5251a52521525151450414517525205251c525235250b14509145155251c52519525215251014509145155251c5251952521525101450000000000000000000000000000000000000000
301c18003996039960369603296034960369603496034960329602f9602f9602c9602d96031960349603996039960399603996039960399603996039960399600000000000000000000000000000000000000000
30091a002195025950289502d9502d950289502d9502d9502f9502f9502f9502c9502f9502f950319503195034950349503995039950399503995039950399503995039950000000000000000000000000000000
000900001514015130151321513215132151321513500000101401013010132101321013500000151401513015132151320914009130091320913209132091320913500000000000000000000000000000000000
30101c00348603486030860308602d8602d8602986029860298602986026860268602886028860288602886020860208602086020860218602186021860218602186021860218602186000000000000000000000
001000001504015030150321503215035000000e0400e0300e0320e0320e035000001004010030100321003210032100321003500000090400903009032090320903209032090350000000000000000000000000
0003000021520210352452024035265202603528520280352b5202b0352d5202d0353052030035325203203534520340353752037035395203903537520370353452034035325203203530520300353252032035
300500001e6700e36314650082530e6400a630066253456034550345403453034520345102d045340352d54030550345503955034550395503c5403c5303c51028670242731e2631864010635000000000000000
08040000151411c1512115124161281612d1613015134151391413413139121391112c66021351283512d3413434139331393213406130061330612f061320512e051310512d0512804124041210311c03115021
__music__
01 03040244
00 05060244
00 03040244
00 07080244
00 090a0244
00 0b0c0244
00 03040244
02 07080244
01 100d0f44
00 110e0f44
00 120d0f44
00 130e0f44
00 140d0f44
00 150e0f44
00 120d0f44
02 130e0f44
01 19161844
00 1a171844
00 1b161844
00 1c171844
00 1d161844
00 1e171844
00 1f161844
02 20171844
01 25212444
00 26212444
00 27222444
00 26212444
00 28232444
00 26212444
00 29212444
02 29212444
01 2e2f4344
00 30314344
00 2e2f4344
02 32314344
00 2a2b2444
04 2c2d2444
00 41424344
00 41424344
01 34354333
00 36374333
00 34354333
02 38374333
00 41424344
00 41424344
00 41424344
00 41424344
04 393a4344
04 3b3c4344
