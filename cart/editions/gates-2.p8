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
 memcpy(0x5900,0x800,256)
 tick,shake,world,drop,drop_to=0,0,0,128,128
 scene,sparks=cls,{}
 load_scores()
 menuitem(1,"next palette",next_palette)
 menuitem(2,"retry maze",function() begin(level) end)
 menuitem(3,"give up",function() lives=0 end)
 local param=split(stat(6),"=")
 begin(param[1]=="level" and param[2])
end

--lint: story

-- the story is one coroutine.
-- it yields once a frame, and
-- sets "scene" to what is drawn.
function begin(first)
 card,story=nil,cocreate(function()
  if (levels[first]) play(first)
  while true do
   play(title())
  end
 end)
end

function _update60()
 tick=(tick+1)%7680
 shake=max(shake-.25)
 drop+=mid(-5,drop_to-drop,7)
 assert(coresume(story))
 move_sparks()
 if tick%8==0 then
  cycle(4,3)
  cycle(8,4)
  cycle(156+world%4*32,4)
 end
end

function _draw()
 pal()
 pal(greys,2)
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
-- by rotating n sprites in place
function cycle(first,n)
 local top=first\16*512+first%16*4
 for row=top,top+448,64 do
  local last=$(row+n*4-4)
  memcpy(row+4,row,n*4-4)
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
 crumble="62,3,3,4",
 hourglass="62,3,19,5",
 banish="63,2,12,7",
 melt="63,3,19,13",
}

function sound(name)
 sfx(unpack(split(sounds[name])))
end
-->8
-- mazes and gates

--lint: level,maze_name,hint,tip,cast,pace,par,dark
--lint: coins,last_coins,chests,gates,lairs,start
--lint: spots,vents,margin_x,margin_y
--lint: clock,turns,shut,pits,ringing,ajar

-- name, hint, a tip for the first
-- bell, monsters, their pace, par
-- in seconds, dark?
levels=split([[
the lawn|gather every coin|❎ dashes through monsters|1,1|.8|18
grave plots|burrows lead to the far corner|lure them under a closing gate|1,1,1,2|.9|30
moonless|only burrows cross the middle|cracked hedges hide chests|1,1,1,1,1,2|1|35|dark
the cells|cracked floors fall behind you|no gate stops a ghost|1,1,1,3|.95|30
cloisters|ring by ring, bell by bell|❎ dashes under half-shut bars|1,1,1,1,2,3,3|1.15|35
catacombs|look for cracks in the walls|❎ leaps a pit|1,1,1,1,2,3,3|1.05|40|dark
galleries|there is no turning on ice|demons always know the way|1,1,1,1,2,4|1.1|35
the geode|coins give you a foothold||1,1,1,2,2,3,4|1.1|40
glimmer|watch for lights not your own||1,1,1,1,3,3,4|1.2|50|dark
the locks|vents spit before they burn|❎ dashes through fire|1,1,1,2,3,3,3,4,4|1.25|35
embers|the bridges are narrow||1,1,2,3,3,3,4,4|1.25|40|dark
the sun cage|bring back the dawn||1,1,1,1,1,3,3,4,4,4|1.35|55]],"\n")

-- sprite flags
wall,sun_gate,moon_gate,secret,coin,joined,pool,pit=1,2,4,8,16,32,64,128
any_gate=6

-- tiles: 1 start, 2 chest, 4 oil,
-- 8-11 coins, 16-23 gates. tile
-- set n starts at 128+n*32: 16
-- walls, 4 floors, a lair, a false
-- wall, 6 props and 4 of a pool.
burrow,ice,cracked,hole,vent=12,13,14,15,29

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
 maze_name,hint,tip,cast,pace,par,dark=unpack(split(levels[n],"|"))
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
    margin_x,margin_y=min(margin_x,x*8-8),min(margin_y,y*8-8)
   end
  end
  yield()
 end
 chests,spots,gates,lairs,vents,pits=0,{},{},{},{},{}
 for cell=0,1023 do
  local t,here=tile(cell),spot(cell)
  if (t==1) start=cell
  if (t==vent) add(vents,here)
  if (t==148+world*32) add(lairs,cell)
  if (fget(t)==coin) spots[cell]=here
  -- a pool shows its far bank
  if (is(cell,pool) and cell>31 and not is(cell-32,wall)) set_tile(cell,47)
  if is(cell,any_gate) then
   here.set,here.height=fget(t),t%4
   add(gates,here)
  end
  if (cell%128==0) yield()
 end
 coins=0
 for _ in pairs(spots) do coins+=1 end
 last_coins=coins\10
end

function mend_floors()
 for cell in all(pits) do
  set_tile(cell,cracked)
 end
 pits={}
end

-- "shut" is the shut set's flag
function swap_gates()
 turns+=1
 shut^^=any_gate
 shake,charged,hourglass=2,true
 mend_floors()
 play_tune()
 sound"slam"
end

-- bells fall on each tune's beat
bell_beat=split"36,29,29,36"

-- the sets swap every 600 frames
function run_gates()
 clock=(clock+1)%600
 if (clock==0) swap_gates()
 ringing=clock>=480
 ajar=ringing or clock<90 and turns>0
 if (clock>=380 and tip~="") teach(tip)
 if (ringing and clock%38==bell_beat[world+1]) sound"bell"
 for g in all(gates) do
  local height=ringing and clock\4%2 or 0
  if g.set==shut then
   height=ajar and 2 or 3
   if (clock==0) burst(g,1,6)
  end
  -- bars never fall on wick
  if (g.cell==hero.cell) height=0
  g.height+=mid(-.5,height-g.height,.5)
  set_tile(g.cell,12+g.set*2+g.height)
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
--lint: dash,charged,shield,digging
--lint: score,lives,deaths,elapsed,respite
--lint: flare,bounty,streak,idle,restless
--lint: hourglass,news,news_time,taught

function place_actors()
 clock,turns,shut,bounty=0,0,sun_gate,20
 flare,streak,idle,patience,held=0,0,0,0,48
 dash,shield,respite,charged=0,0,0,true
 hero,monsters,sparks,hourglass,digging=spot(start),{},{}
 hero.dir=3
 for i,kind in ipairs(cast) do
  bury(add(monsters,{
   born=kind,kind=kind,
   lair=lairs[(i-1+deaths)%#lairs+1]
  }),70+i*20)
 end
 mend_floors()
 memset(heat,0,0xc00)
 flood,flooder=flood_a,cocreate(flood_forever)
end

-- a dash clears pits, and gates
-- that are ajar. wick can always
-- leave one that he is in.
function can_go(dir)
 local blocks=shut|pit
 if (dash>0) blocks=ajar and 0 or shut
 if (is(hero.cell,shut)) blocks=0
 return not is(hero.cell+steps[dir],wall|blocks)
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
 if charged and btn()&~held&48>0 and not digging then
  dash,shield,hero.going,charged=24,28,true
  sound"dash"
 end
 held=btn()
end

-- on ice, or where he may not
-- stop, wick cannot steer
function sliding()
 return hero.going and can_go(hero.dir)
 and (tile(hero.cell)==ice or is(hero.cell,shut|pit))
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
 if digging then
  burst(hero,1,6)
  shield,digging=40,approach(hero,from,4)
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
 if hero.cell~=from then
  if tile(from)==cracked then
   set_tile(add(pits,from),hole)
   burst(spot(from),6,6)
   sound"crumble"
  end
  if tile(hero.cell)==burrow and not restless then
   hero.cell,digging,hero.going=1023-hero.cell,true
   sound"melt"
  end
 end
end

function sweep(cell)
 set_tile(cell,144+world*32+(cell+cell\32*cell\3)%4)
end

function take_coin(cell)
 -- an unbroken run climbs a scale
 streak=idle<30 and streak+1 or 0
 sfx(61,3,min(streak,8+streak%8)*2,2)
 coins-=1
 earn(3)
 idle,spots[cell]=0
 sweep(cell)
 burst(hero,2,10)
 if (coins==last_coins) announce"the last coins fly to your light"
end

-- the last tenth fly over walls
-- and gates, once wick is near
function attract_coins()
 for cell,c in pairs(spots) do
  if c.flying or distance(c)<44 then
   c.flying=true
   sweep(cell)
   approach(c,hero.cell,2.5)
   if (distance(c)<8) take_coin(cell)
  end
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
  burst(hero,24,12)
  sound"flare"
  announce"oil! catch the moths: 100 each"
  foreach(monsters,turn_back)
 elseif t==2 then
  set_tile(cell,3)
  burst(hero,24,10)
  sound"chest"
  chests+=1
  reward(hero,100)
  unlock(5+world)
  if chests==4 then
   lives=min(lives+1,6)
   announce"all four chests: one more life"
  end
 elseif hourglass and hourglass.cell==cell then
  charged,respite,hourglass=true,respite+30
  reward(hero,5)
  sound"hourglass"
  teach"hourglasses save medal time"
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

function announce(text)
 news,news_time=text,200
end

-- once a game, at a quiet moment
function teach(text)
 if news_time+flare==0 and not taught[text] then
  taught[text]=true
  announce(text)
 end
end

function coins_marked()
 return coins<=24 or idle>90
end

-- one frame. true if caught.
function run_maze()
 if (respite==0) elapsed=min(elapsed+1,32000)
 respite,flare,dash,shield=max(respite-1),max(flare-1),max(dash-1),max(shield-1)
 news_time,idle=max(news_time-1),min(idle+1,9999)
 if (idle==1500) announce"find a coin! the dead stir..."
 -- no hiding place lasts: after 30
 -- idle seconds all turn to ghosts
 -- on the scent, and gain speed
 restless=idle>1800
 if idle==1800 then
  announce"the dead are restless!"
  sound"bell"
  shake=4
 end
 if (level>1 and coins_marked()) teach"gold rings point to far coins"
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
 for m in all(monsters) do
  move_monster(m)
  if m.sleep==0 and not digging and distance(m)<5 then
   if flare>0 then
    banish(m,10,400)
   elseif shield>0 then
    m.daze=75
   elseif m.daze==0 then
    caught,m.roused=true,true
   end
  end
 end
 poke(heat+hero.cell,100)
 return caught and coins>0 or lives==0
end

function snuff_out()
 music(-1)
 sound"caught"
 shake,hero.pose=4,39
 wait(35)
 sound"melt"
 lives=max(lives-1)
 deaths+=1
 monsters={}
 for pose=40,42 do
  hero.pose=pose
  burst(hero,8,6)
  wait(16)
 end
 wait(40)
end

function celebrate()
 music(48)
 hero.pose,flare,hourglass=38,0
 for m in all(monsters) do
  burst(m,10,7)
 end
 monsters={}
 for i=1,12 do
  burst(hero,6,9+i%4)
  wait(10)
 end
end

-- true if cleared, false when
-- the last life is gone
function play_maze(n,pause)
 close_portcullis()
 scene=cls
 choose_maze(n)
 load_maze()
 deaths,elapsed,news_time=0,0,0
 if (n>1) announce(hint)
 place_actors()
 if n==1 then
  -- a lesson: one rises in the
  -- west gate as the bell rings
  local m=monsters[2]
  m.x,m.y,m.cell,m.goal=72,120,489,489
  m.sleep,m.daze=490,2
 end
 show_card(level_card,pause,0x3f)
 while true do
  scene,drop_to=draw_maze,0
  wait(20)
  play_tune()
  while not run_maze() do
   if coins==0 then
    celebrate()
    tally()
    return true
   end
   yield()
  end
  snuff_out()
  if (lives==0) return false
  close_portcullis()
  place_actors()
 end
end

function play(first)
 score,lives,taught=0,4,{}
 for n=first,12 do
  if not play_maze(n,n==first and 170 or 900) then
   close_portcullis()
   music(49)
   show_card(game_over_card,400,0x30)
   break
  end
  if (n==12) ending()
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
 m.sleep,m.stride,m.daze,m.dir,m.roused=frames,0,0,3
end

function banish(m,points,frames)
 burst(m,12,7)
 add(sparks,{x=m.x,y=m.y,dx=0,dy=0,life=45,flat=m.kind})
 reward(m,points)
 shake=3
 sound"banish"
 bury(m,frames)
end

function turn_back(m)
 m.cell,m.goal=m.goal,m.cell
 m.dir^^=1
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
 if (restless) return wall
 return kind==ghost and wall|secret or wall|secret|shut|pit
end

-- take the best way. ties go
-- straight on. only one on the
-- scent turns back by choice.
function choose_way(m)
 local blocks=barriers(m.kind)
 local shy=m.kind==slime or flare>0
 local scent=(m.kind==demon or restless) and not shy and @(flood+m.cell)>0
 local best,way=-999
 for turn in all{0,2,3,1} do
  local dir=m.dir^^turn
  local step=steps[dir]
  local to=m.cell+step
  if not is(to,blocks) then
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
 if best>0 and not m.roused and m.kind~=ghost then
  pop_up(m,"!",24)
 end
 m.roused=best>0
 if way then
  m.dir,m.goal=way,m.cell+steps[way]
 end
end

function move_monster(m)
 m.kind=restless and ghost or m.born
 if m.sleep>0 then
  m.sleep-=1
  return
 end
 m.daze=max(m.daze-1)
 if m.kind~=ghost then
  if is(m.cell,shut|pit) or is(m.goal,shut|pit) then
   banish(m,bounty,660)
   charged,bounty=true,min(bounty*2,160)
   respite+=120
   announce("trapped! the next trap pays "..bounty.."0")
   return
  end
  -- rattling bars snag it
  if (ringing and m.cell==m.goal and is(m.cell,any_gate)) m.daze=2
 end
 if (m.daze>0) return
 local speed=(m.roused and hunting or strolling)[m.kind]*pace
 m.stride+=flare>0 and .3 or speed+max(idle-1800)/900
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
-- finished copy, meanwhile. if it
-- meets no coin, it leaves an
-- hourglass to chase.
function flood_forever()
 while true do
  local grid=flood_a+flood_b-flood
  local queue,blocks,turn={hero.cell},barriers(),turns
  local near,far,dug,perch
  memset(grid,0,1024)
  poke(grid+hero.cell,255)
  for i,cell in ipairs(queue) do
   local warmth=@(grid+cell)
   near,far=near or spots[cell],far or spots[1023-cell]
   dug=dug or tile(cell)==burrow
   if (warmth>245 and warmth<252 and tile(cell)>127) perch=cell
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
  if near or far and dug or turn~=turns then
   hourglass=nil
  elseif not hourglass or @(grid+hourglass.cell)==0 then
   hourglass=perch and spot(perch)
   -- a new life is not kept waiting
   if deaths>0 and turns==0 and clock<60 then
    clock=479
    announce"shut in: the bell rings early"
   end
  end
  yield()
 end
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
 for row=max(ceil(y-radius)),min(y+radius,16) do
  local rest,first=area-(row-y)*(row-y),row*18+1
  for col=left,right do
   local glow=(rest-(col-x)*(col-x))/area
   if (glow>0) field[first+col]+=glow*glow*power
  end
 end
end

function cast_light()
 local fresh={}
 for i=1,306 do fresh[i]=-2 end
 light=fresh
 local flicker=sin(tick/40)/12+sin(tick/15)/24
 local guttering=max((hero.pose or 0)-39)
 add_light(hero.x,hero.y,(charged and 5.8 or 4.8)+flicker+min(flare/40,1)-guttering,26)
 for m in all(monsters) do
  add_light(m.x,m.y,2.4-min(m.sleep/30,2),18)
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
 for row=0,15 do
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
    camera(left-x*8,top-8-y*8)
    fillp(fill)
    spr(mget(x,y),0,0)
    shade(case,a,b,c,d)
   end
   a,d=b,c
  end
 end
 fillp(fill)
end
-->8
-- drawing

-- each tile set gives its own
-- colours to 1,2,4,5,13 and 14,
-- as do the title and the ending
themes=split([[
129,1,5,140,131,6,7,8,9,10,11,12,3,139,15,0
128,130,5,131,133,6,7,8,9,10,11,12,5,134,15,0
129,1,5,130,141,6,7,8,9,10,11,12,13,6,15,0
128,130,5,136,129,6,7,8,9,10,11,12,131,13,15,0
129,1,5,140,130,6,7,8,9,10,11,12,141,13,15,0
12,14,5,143,5,6,7,8,9,10,11,12,134,15,15,0]],"\n")

-- won by clearing a tile set
-- (1-4), or its secret (5-8)
palettes=split([[
one bit|0,0,0,0,0,7,7,7,7,7,7,7,0,7,7,0
pocket|129,131,131,131,131,138,135,138,139,135,138,138,3,139,135,129
sepia|128,133,133,132,133,134,7,143,4,15,15,143,132,4,15,0
sunset|129,130,141,136,130,143,7,8,137,135,138,14,2,136,15,0
midnight|129,1,1,131,1,6,7,14,13,7,138,12,140,13,6,0
candy|130,141,141,140,2,6,7,8,9,135,138,12,14,15,7,129
arcade|0,129,1,129,129,6,7,8,9,10,11,12,1,140,15,0
blood moon|0,128,5,130,130,6,7,8,134,7,6,6,2,136,7,0]],"\n")

function set_palette()
 local colours=themes[world+1]
 if (dget(2)>0) colours=split(palettes[dget(2)],"|")[2]
 pal(split(colours),1)
end

-- in one bit, the secondary
-- palette chequers the mid tones
greys=split"17,34,112,112,112,102,119,136,153,170,187,204,112,238,255,0"

function plain_fill()
 return dget(2)==1 and 0xa5a5.6 or 0
end

function plain_colours()
 pal(0)
 palt()
end

blackout=split"0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"
whiteout=split"7,7,7,7,7,7,7,7,7,7,7,7,7,7,7"
blue_flame={[9]=12,[10]=7}

-- a sprite with a rim, which is
-- white if its tint is black
function figure(n,x,y,flip,tint,w,h)
 w,h=w or 1,h or 1
 pal(tint==blackout and whiteout or blackout)
 spr(n,x-1,y,w,h,flip)
 spr(n,x+1,y,w,h,flip)
 spr(n,x,y-1,w,h,flip)
 spr(n,x,y+1,w,h,flip)
 plain_colours()
 if (tint) pal(tint)
 spr(n,x,y,w,h,flip)
 plain_colours()
end

-- a spent wick is down to an ember
function draw_wick(x,y,dir,moving,pose,flaring,spent)
 local bob=moving and tick\6%2 or 0
 if (pose==38) y-=abs(sin(tick/40))*5
 figure(pose or 30+max(dir,1)*2+bob,x,y,dir==0)
 if spent then
  circfill(x+4,y-2+bob,1,8+tick\6%2)
 elseif not pose or pose<40 then
  figure(24+tick\5%4,x,y-7+bob,dir==1,flaring and blue_flame)
 end
end

function draw_monster(m,scared)
 local n=44+m.kind*4+tick\(m.roused and 6 or 12)%2
 if (m.roused) n+=2
 if m.sleep==0 then
  figure(n,m.x,m.y-1,m.dir==0,scared and blackout)
 elseif m.sleep<64 then
  -- climbing out of its lair
  local sunk=m.sleep\8
  figure(n,m.x+tick\3%2,m.y-1+sunk,false,nil,1,1-sunk/8)
 end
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
 add(sparks,{x=at.x+4-#text*2,y=at.y-2,dx=0,dy=-.8,life=life,text=text})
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
   rimmed(s.text,s.x,s.y,7)
  elseif s.flat then
   -- a monster, squashed
   sspr(s.flat*32-32,24,8,8,s.x-4,s.y+5,16,4)
  else
   circfill(s.x,s.y,s.life/24,s.colour)
  end
 end
end

-- a ring that stays at the edge of
-- the view when its place is off it
function mark(at,colour)
 local x,y=mid(view_x+2,at.x+3,view_x+125),mid(view_y+2,at.y+3,view_y+117-min(news_time,9))
 if x~=at.x+3 or y~=at.y+3 or dark and distance(at)>44 then
  if (not dark) circfill(x,y,2,0)
  circ(x,y,2,colour)
 end
end

function draw_vents()
 local phase=vent_phase()
 for v in all(vents) do
  if phase>=100 then
   spr(30,v.x,v.y-tick\3%2,1,1,tick%8<4)
  elseif phase>=60 then
   for i=1,7,3 do
    circfill(v.x+i,v.y+4-(phase+i*5)\2%8,1,9)
   end
  end
 end
end

function draw_hourglass()
 mark(hourglass,12)
 figure(7,hourglass.x,hourglass.y+sin(tick/40))
end

-- fireflies, dust, snow, embers
function draw_motes()
 local fall=split"0,1,3,-4"[world+1]
 for i=1,10 do
  if (tick+i*37)%160<110 then
   pset(
    view_x+(i*i*29+sin(tick/240+i/7)*9-view_x)%128,
    view_y+(i*53+cos(tick/320+i/5)*6+tick/15*fall-view_y)%128,
    split"11,6,7,9"[world+1])
  end
 end
end

function draw_cage()
 figure(93,116,115+sin(tick/120)*2,false,nil,3,3)
 if coins>0 then
  for x in all(split"112,119,135,142") do
   rrectfill(x-1,112,4,30,0,0)
   rrectfill(x,112,2,30,0,3)
   line(x,112,x,141,6)
  end
  for y=110,140,30 do
   rrectfill(109,y-1,38,5,1,0)
   rrectfill(110,y,36,3,0,3)
   line(110,y,145,y,6)
  end
 end
end

function draw_maze()
 view_x=mid(margin_x,hero.x-60,128-margin_x)
 view_y=mid(margin_y,hero.y-56,136-margin_y)+flr(sin(tick/4)*shake/2+.5)
 cls()
 clip(0,8,128,120)
 -- in few colours, a big coin
 -- looks like a skull
 if (dget(2)>0) pal(9,1)
 if dark and coins>0 then
  cast_light()
  palt(0,false)
  draw_lit_cells()
  camera(view_x,view_y-8)
 else
  camera(view_x,view_y-8)
  map(view_x\8,view_y\8,view_x&-8,view_y&-8,17,16)
 end
 plain_colours()
 if (level==12) draw_cage()
 draw_vents()
 if coins_marked() then
  -- of many, a third will do
  for cell,place in pairs(spots) do
   if (coins<=24 or cell%3==0) mark(place,10)
   if (place.flying) figure(46,place.x,place.y)
  end
 end
 if (hourglass) draw_hourglass()
 -- a dying flare or daze blinks
 local flaring=flare>90 or flare%16>7
 for m in all(monsters) do
  if flaring and m.sleep==0 then
   -- a moth
   spr(44+tick\6%2,m.x,m.y-1)
  else
   draw_monster(m,m.daze>24 or m.daze%4>1)
  end
 end
 if not digging then
  draw_wick(hero.x,hero.y-1,hero.dir,hero.moving,hero.pose,flaring,not (charged or hero.pose))
 end
 if (turns==0 and clock<30) circ(hero.x+4,hero.y+2,36-clock,7)
 -- a dash would pass these bars
 if charged and ajar and is(hero.cell+steps[hero.dir],shut) then
  rimmed("❎",hero.x,hero.y-13,7+tick\8%2*3)
 end
 draw_sparks()
 if (not (dark and coins_marked())) draw_motes()
 camera()
 clip()
 draw_hud()
end

function draw_hud()
 print(digits(score),1,1,7)
 spr(46,26,0)
 print(coins,34,1,10)
 -- the shut set, and its time
 local colour=shut==sun_gate and 8 or 12
 if (ringing and clock%8<4) colour=7
 spr(15+shut*2,47,-1)
 print("shut",57,0,colour)
 line(57,6,82-clock/24,6)
 print(minutes(elapsed\60),88,1,respite>0 and 12 or medal_colours[rank(elapsed\60,par)])
 spr(28,105,0)
 print(lives,112,1,7)
 if (charged) print("❎",120,1,10)
 if news_time>0 then
  rectfill(0,119,127,127,0)
  print(news,64-print(news,0,-99)/2,121,10)
 end
end

function minutes(seconds)
 return seconds\60 ..":"..sub("0"..seconds%60,-2)
end

function digits(n)
 return sub("0000"..n,-5).."0"
end

function rimmed(text,x,y,colour)
 for side=0,.75,.25 do
  print(text,x+cos(side),y+sin(side),0)
 end
 print(text,x,y,colour)
end

-- centred
function say(text,y,colour)
 rimmed(text,64-print(text,0,-99)/2,y,colour)
end

function headline(text,y)
 text="\14\^x8"..text
 say(text,y,9)
 clip(0,0,128,y+4)
 say(text,y,10)
 clip()
end

function panel(top,bottom)
 rectfill(0,top-2,127,bottom+2,0)
 rect(-1,top,128,bottom,9)
end

-- the wipe between scenes
function draw_portcullis()
 if drop>0 then
  local y=drop-128+sin(tick/4)*shake/2
  rectfill(0,0,127,y+127,0)
  for i=6,118,16 do
   rrectfill(0,y+i,128,4,0,3)
   line(0,y+i,127,y+i,6)
  end
  for x=6,118,16 do
   rectfill(x-1,0,x+4,y+132,0)
   rectfill(x,0,x+3,y+131,3)
   line(x,0,x,y+131,6)
   spr(31,x-2,y+132)
   for i=7,119,16 do
    rrectfill(x+1,y+i,2,2,0,7)
   end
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
-- until time or a button is up
function show_card(draw,frames,buttons)
 scene,card=cls,draw
 wait(30)
 for _=1,frames do
  if (btnp()&buttons>0) break
  yield()
 end
 card=nil
end

medal_names=split"bronze,silver,gold"
medal_colours=split"9,6,10"

function rank(seconds,gold)
 return seconds<=gold and 3 or seconds<=gold*1.5 and 2 or 1
end

-- 0 to 3, for a maze's best time
function medal(n)
 local best=dget(29+n)
 if (best==0) return tonum(n<=dget(0))
 return rank(best,split(levels[n],"|")[6])
end

function draw_medal(n,x,y)
 if n>0 then
  rectfill(x-1,y-8,x+1,y,8)
  circfill(x,y,5,0)
  circfill(x,y,4,medal_colours[n])
  print(medal_names[n][1],x-1,y-2,0)
 else
  circ(x,y,3,6)
 end
end

-- the whole maze, two pixels a cell
plan_colours={[0]=1,[sun_gate]=8,[moon_gate]=12,[coin]=10}

function draw_plan()
 for i=0,255 do
  local x,y=i%16,i\16
  local flags=fget(stored_tile(x,y))
  local colour=plan_colours[flags] or flags&pool>0 and 0 or 13
  if colour>0 then
   for corner=0,3 do
    rrectfill(4+(x^^corner%2*31)*2,15+(y^^corner\2*31)*2,2,2,0,colour)
   end
  end
 end
end

function level_card(choosing)
 cls()
 headline(maze_name,3)
 draw_plan()
 local best=dget(29+level)
 print("maze "..level,78,20,7)
 draw_medal(3,82,39)
 draw_medal(2,82,55)
 print(minutes(par),103,37,10)
 print(minutes(par*3\2),103,53,6)
 print("best",78,68,7)
 print(best>0 and minutes(best) or "-:--",103,68)
 for i,kind in ipairs(cast) do
  figure(44+kind*4+(tick\12+i)%2,54-#cast*6+i*12,82)
 end
 say(hint,94,7)
 for n=1,12 do
  local x=n*10-2
  if n<=max(dget(0)+1,level) then
   draw_medal(medal(n),x,111)
  else
   pset(x,111,6)
  end
 end
 rectfill(level*10-6,118,level*10+2,119,7)
 say(choosing and "⬅️➡️ choose   ❎ play" or "❎ play",122,10)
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
 card=level_card
 return level
end

function game_over_card()
 panel(36,90)
 headline("snuffed out",45)
 figure(43,60,60,tick%60<30)
 say("score "..digits(score),76,7)
end

function tally()
 local seconds,best=max(elapsed\60,1),dget(29+level)
 local speed,care=max(par*2-seconds)*2,deaths==0 and 100 or 0
 local record=best==0 or seconds<best
 earn(speed+care)
 local gift=lives<6 and "+1" or "full"
 lives=min(lives+1,6)
 dset(0,mid(dget(0),level,11))
 if (record) dset(29+level,seconds)
 news_time=0
 if (level%3==0) unlock(1+world)
 close_portcullis()
 show_card(function()
  panel(14,122)
  headline("cleared",20)
  draw_medal(medal(level),64,40)
  say((record and "new best: " or "you keep ")..medal_names[medal(level)],48,10)
  print("\^y8time\npar\nspeed\nflawless\nscore\nlives",28,57,6)
  print("\^y8"..minutes(seconds).."\n"..minutes(par).."\n+"..speed*10 .."\n+"..care*10 .."\n"..digits(score).."\n"..gift,76,57,7)
  if (news_time>0) say(news,106,10)
  say("❎ next",114,7)
 end,400,0x30)
end

-- x,y,w,h of the castle's parts
castle=split("-3,76,134,16 33,57,62,35 15,48,18,44 95,48,18,44"," ")

-- "sun_y" is given once it is day
function draw_landscape(bars,sun_y)
 cls(1)
 for i=1,40 do
  if (not sun_y) pset(i*i*37%128,i*29%56,(tick\16+i)%7==0 and 7 or 13)
 end
 -- the sky pales toward the hills
 for band=0,1 do
  for i=1,4 do
   fillp(dithers[16-i*4])
   rectfill(0,24+band*22+i*3,127,91,2+band*2)
  end
 end
 fillp(plain_fill())
 if not sun_y then
  circfill(76,52,15,6)
  circfill(77,51,14,7)
  for crater in all(split("70,45,2 82,43,1 84,51,3"," ")) do
   color(6)
   circfill(unpack(split(crater)))
  end
 end
 for i=0,11 do
  -- clouds, in three puffs each
  local x=(i\3*47+i%3*7+tick/16)%160-16
  rrectfill(x,36+i\3*17%23-i%3%2*2,16,4+i%3%2*2,2,sun_y and 7 or 14)
 end
 if (sun_y) figure(93,52,sun_y,false,nil,3,3)
 for part in all(castle) do
  local x,y,w,h=unpack(split(part))
  for merlon=x,x+w-3,7.25 do
   rrectfill(merlon,y-3,4,3,0,13)
   line(merlon,y-3,merlon+3,y-3,14)
  end
  rrectfill(x-1,y+1,w+2,h,0,0)
  for row=0,h-1,4 do
   clip(x,y,w,h)
   for brick=x-row%8,x+w,8 do
    rrectfill(brick,y+row,7,3,0,(brick*7+row*5)%11*3+row<26 and 13 or 5)
   end
  end
  clip()
 end
 for x=22,102,80 do
  rrectfill(x-1,56,6,11,2,0)
  spr(24+tick\6%4,x-2,59)
 end
 -- the great gate
 rrectfill(48,62,32,48,14,14)
 rrectfill(50,64,28,48,12,0)
 for i=0,2 do
  rrectfill(51+i*3,65+i*5,26-i*6,48,11-i*3,8+i)
 end
 for i=0,4 do
  local y=87-bars-i*6
  rectfill(53+i*5,66+abs(i-2)^2\2,54+i*5,91-bars,0)
  if (y>68) line(51,y,76,y)
 end
 rectfill(0,92,127,127,0)
 line(0,92,127,92,13)
end

function draw_title()
 -- wick runs, and then chases
 local run=tick%960
 local back=run>=480
 local x=back and 680-run*1.1 or run*.6-20
 draw_landscape(mid(0,sin(tick/480)*-60,20))
 pal(blackout)
 for side=0,.75,.25 do
  sspr(2,38,98,22,15+cos(side),10+sin(side))
 end
 plain_colours()
 sspr(2,38,98,22,15,10)
 draw_wick(x,84,back and 0 or 1,true,nil,back)
 for kind=1,4 do
  draw_monster({kind=kind,x=x-12-kind*13,y=85,sleep=0,dir=back and 0,roused=not back},back)
 end
end

-- returns the maze to start at
function title()
 close_portcullis()
 local choice,look=1,dget(2)
 local function menu()
  draw_title()
  for i,text in ipairs{
   dget(0)>0 and "choose a maze" or "new game",
   palette_label(look),
   "how to play",
   "best scores"
  } do
   if i==choice then
    text=i==2 and "⬅️ "..text.." ➡️" or "❎ "..text.." ❎"
   end
   say(text,91+i*7,i==choice and 10 or 6)
  end
 end
 world,scene,drop_to=4,menu,0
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
 local first=1
 if (dget(0)==0) prologue() else first=pick_maze()
 music(-1,400)
 return first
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
 for x=0,120,8 do
  spr(163,x,0)
  spr(163,x,120)
 end
 headline(heading,11)
end

-- two pages: sprite, two lines
help=split([[
46|coins are the toll:|take them all to go on
19|red and blue gates swap|every 10 seconds
48|lure monsters into a gate|as its bell rings
25|❎ dashes through danger|once for each swap
22|a half-shut gate?|dash under it
48|skeletons follow warmth,|slimes block the way
56|ghosts pass gates,|and cannot be crushed
60|demons know the way|to you
4|oil turns monsters into|moths: catch them
7|shut in? hourglasses save|medal time and renew ❎]],"\n")

function show_help()
 for page=0,5,5 do
  show_page(function()
   draw_page"how to play"
   for i=1,5 do
    local n,first,second=unpack(split(help[page+i],"|"))
    local y=8+i*17
    figure(n,8,y+2)
    print(first,22,y,7)
    print(second,22,y+7,6)
   end
   say("⬅️⬆️⬇️➡️ move   ❎ next",112,10)
  end)
 end
end

-- two lines under the landscape
function caption(lines,page)
 say(lines[page*2+1],104,7)
 say(lines[page*2+2],113,10)
end

legend=split([[
one evening the sun set,
and twelve gates shut on it.
only wick, the last candle,
dared to go in after it.]],"\n")

function prologue()
 local age=0
 close_portcullis()
 world,drop_to=5,0
 function scene()
  if age<240 then
   draw_landscape(mid(0,(216-age)*2,22),14+age/4)
  else
   draw_landscape(min((age-240)/4,22))
   local x=min((age-260)/2,60)
   draw_wick(x,84,x<60 and 1 or 2,x<60)
  end
  caption(legend,age\240)
 end
 repeat
  age+=1
  if (age==216) sound"slam"
  if (age==240) world=4
  yield()
 until age==479 or confirm()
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
 world,drop_to,sparks=5,0,{}
 music(40)
 function scene()
  draw_landscape(min(age/8,22),max(60-age/8,20))
  for kind=1,4 do
   -- the monsters run from the day
   local x=300-age+kind*16
   if (x<60) draw_monster({kind=kind,x=x,y=85,sleep=0,dir=0},true)
  end
  local x=min(age/4+20,84)
  if (age>160) draw_wick(x,84,1,x<84,x==84 and 38)
  draw_sparks()
  if (age>400) headline("the end",6)
  caption(credits,min(age\240,4))
  if (age>1000 and tick%60<40) print("❎",119,121,6)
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
  if (i==place) rrectfill(14,y-3,100,13,2,2)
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
 world,drop_to=4,0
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
00000000111111111000000117777771117777111177771111777717077777701111111111111111111111111111111111ffff11222222221161111116611661
0000000011222211077777707000000711066011110660111106601100c00c00119aa911119aa911119aa911111aa1111f0000f1222c22221116116660066006
0000000012111121766666677000000711600611116006111160061100caac0019a7aa9119a7aa9119a77a911197a911f060060f2272222c1116661160000006
000000001212212176666667700000071600006116000061160c0061000cc00019aaaa9119aaaa9119a7aa91119aa911f066660f2c2222c26661161116000061
0000000012122121000aa000666666667cccccc67ccc7cc67cccccc6000cc00019aaaa9119aaaa9119aaaa91119aa911f060060f222222221161116160000006
0000000012111121663aa366663333667c7cccc67cccccc67cccc7c600c0ac00119aa911119aa911119aa911111aa111f033330f222227221161111660000006
0000000011222211663333666633336616666661166666611666666100aaaa00110000111100001111000011111001111f0000f12222c2221616611160066006
00000000111111116666666666666666110000111100001111000011077777701111111111111111111111111111111111ffff11222222226111161116611661
88811888aaaaaaaa8808808888088088ccc11ccc7777777777777777777777770000000000000000000000000000000000090000111111110a00809076663333
8a1111a888088088aaaaaaaaaaaaaaaac711117cc00cc00cc00cc00cc00cc00c00009000000900000000000000090000009a9000166666618908909807663330
81111118811111188808808888088088c111111cc111111c7cc77cc7c00cc00c00099000000900000000900000099000000a0000160808618989a99807663330
1111111111111111a80a80a8880880881111111111111111c00cc00c7cc77cc70009a900009a900000099000009a9000007770001680806199aaaa9900763300
11111111111111110000000088088088111111111111111100000000cccccccc009aa900009aa900009aa900009aa900007ff000160808619aa77aa900763300
811111188111111811111111aaaaaaaac111111cc111111c11111111c00cc00c009a79000097a900009779000097790000fff000168080619a7777a900073000
8a1111a88a1111a81111111188088088c711117cc711117c11111111c00cc00c0007700000077000000770000007700000fff0001666666189a77a9800073000
888118888881188881111118a80a80a8ccc11cccccc11cccc111111c77777777000000000000000000000000000000000000000011111111089aa98000000000
07777770000000000777777000000000077777700000000007777770077777700000000000000000000000000006000000600600006006000000000022222222
077f7f7007777770077f77700777777007f77f700777777007f77f7007f77f7000000000000000000000000000006000ff0660ff0006600000aaa00002002020
07f0f0f0077f7f7007ff7f70077f7770070ff0f007f77f707f0ff0f7000ff00007777770000000000000000000006000f9f77f9f0ff77ff00a77a90000000000
07f0f0f007f0f0f00fff7ff007ff7f700f0ff0f0070ff0f0ffffffff0ffffff007f77f70000000000000000000060000fff77fff0f9779f00a7aa90040440400
0ffffff007f0f0f00ffffff00fff7ff00ffffff00f0ff0f00ff00ff00ff00ff0070ff0f000777700000000000003000000f77f0000f77f000aaaa90044444444
0ffffff00ffffff00ffffff00ffffff00ffffff00ffffff00ff88ff00ff00ff00ffffff007f77f7000000000007777000ff77ff000f77f000099900044444444
09999990099999900999999009999990099999900999999009999990099999907fffffff7f0ff0f70077770007f77f700ff00ff000f00f000000000044444444
099000990009900009900000000009900990000000000990990000990990099009999990ffffffff77ffff777fffffff00000000000000000000000044444444
077777600000000007777760000000000000000000000000000000000000000000cccc000000000000cccc000000000070000007000000007000000700000000
77777770077777607777777007777760000000000000000000000000000000000c77ccc000cccc000c77ccc000cccc0077000077700000077700007770000007
7007007077777770708708707777777000000000000bbb0000000000000bbb000c70c0c00c77ccc00c70c0c00c77ccc008888880770000770888888077000077
7007007070070070700700707087087000bbbb0000b7bbb000bbbb0000b7bbb00cc0c0c00c70c0c0ccc0c0cc0c70c0c088888888088888808088880808888880
677077607007007067707760700700700b77bbb00b7b0b0b0b77bbb00b7b0b0bcccccccc0cc0c0c0ccccccccccc0c0cc8a0880a8888888888a0880a880888808
07070700677077600707070067707760bbb0bb0b0bbb0b0bbbb0bb0b0bbb0b0bcccc0ccccccccccc0cc000c0cccccccc888888888a0880a8888888888a0880a8
60666060070707006000006007070700bbb0bb0bbbbbbbbbbbb0bb0bbbbbbbbb0cccccc0cccc0ccc0cccccc00cc000c008700780888888880870078088888888
06000600006060000660660000606000bbbbbbbb0bbbbbb0bbbbbbbb0bbbbbb0cc0cc0c00c0cc0c0cc0cc0c00c0cc0c008800880008778000880088000877800
0000000000000000c1e33636f7363600f36666e36666f300e33630303036e300f36666666666f300f76460e36064f700f76460e36060f100e33630373636e700
363636f736363600e1c0c0c0c0c0e100c381818181b1e00033b1f070f0b13300706060606064f7003677f7b6363636003373f3b333333300e33636363636e300
f36666e36060f100e1333333b3b1e200f36666e366667600e73470e30716f300f3d2c0c0c0c0e100363636363636e3003636363636e3c100363636b6f7773600
3333e1c0e1333300333333e1c0c0e100f31381c06032f30000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000077777770007000000000000777000000077777777777777777700077777777777777700000000777777700700000000000000000000000000000000
000000077aaaaaaa770a000000000000aaa0000000aaaaaaaaaaaaaaaaaa000aaaaaaaaaaaaaaa00000077aaaaaaa77a00000000000000000000000000000000
0000007aaaa8888aaa7a000000000007aaa7000000aaa8888aaaa8888aaa00088aaaa888888aaa000007aaaa888aaaaa00000000000000000009900000000000
000007aaa88888888aaa00000000000aaaaa000000aa88888aaaa88888aa00088aaaa8888888aa00000aaaa888888aaa00000000000000000009900000000000
00007aaaa880000888aa00000000007aaaaa700000a880000aaaa000088a00000aaaa00000088a00007aaa88000888aa00000000000090000099990000090000
0000aaaa80000000088a0000000000aa8aaaa000008800000aaaa000008800000aaaa0000000880000aaaa800000088a0000000000009990009aa90009990000
0007aaaa8000000000880000000007aa8aaaa700008000000aaaa000000800000aaaa0000070080000aaaa700000008800000000000009909aaaaaa909900000
000aaaaa000000000008000000000aa808aaaa00000000000aaaa000000000000aaaa00007a00000008aaaa770000008000000000000090aaa7777aaa0900000
000aaaaa000000000000000000000aa808aaaa00000000000aaaa000000000000aaaa7777aa00000008aaaaaa777000000000000000000aa777aaaaaaa000000
000aaaaa000007777777770000007aa000aaaa70000000000aaaa000000000000aaaaaaaaaa000000008aaaaaaaa770000000000000009a77aaaaaaaaa900000
0009a9a9000009a9a9a9a9000000a9800089a9a00000000009a9a0000000000009a9a88889a00000000888a9a9a9a9770000000000000aa7aaaaaaaaaaa00000
000a9a9a0000088a9a9a880000009a77777a9a90000000000a9a9000000000000a9a988888900000000088888a9a9a9a0000000000099a7aaaaaaaaaaaa99000
0009a9a900000888a9a98800000aa9a9a9a9a9aa0000000009a9a0000000000009a9a00008800000000000888889a9a9a00000000999aaaa00aaaa00aaaa9990
0009999900000008999900000009988888889999000000000999900000000000099990000080000000a0000008889999900000009999aaa0aa0aa0aa0aaa9999
00089999a00000009999000000a9988888889999a0000000099990000000000009999000000000a00090000000088999900000000999aaaaaaaaaaaaaaaa9990
00089999900000009999000000998000000089999000000009999000000000000999900000000a90009a0000000089999000000000099a99aaaaaaaa99a99000
000089999a000000999900000099800000008999900000000999900000000000099990000000a9900099a0000000a9998000000000000aaaa0aaaa0aaaa00000
0000889999aa00aa999900000a99a0000000a9999a000000a9999a000000000009999000000a999000999aa000aa999980000000000009aaaa0000aaaa900000
000008899999aa9999980000a9999a00000a999999a000aa999999aa0000000aa9999aaaaaa999800098999aaa999998000000000000009aaaaaaaaaa9000000
00000088899999999888000099999900000999999990009999999999000000099999999999999980009888999999988800000000000009099aaaaaa990900000
00000008888888888880000088888800000888888880008888888888000000088888888888888800008088888888888000000000000009909999999909900000
00000000088888888000000088888800000888888880008888888888000000088888888888888800008000888888800000000000000099900099990009990000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000090000099990000090000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009900000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009900000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
11eeee11ee1eee1111eeeee1ee1eeee11edddd51dddddd511edddddddddddddd11eeee11ee1eee1111eeeee1ee1eeee11edddd51dddddd511edddddddddddddd
1eeddde1deeedde11eedddeedeeeddeeeedded51ddeded51eeddddd5ddedddd51eeddde1deeedde11eedddeedeeeddeeeedded51ddeded51eeddddd5ddedddd5
eeddedd5ddddedd5eedddedddddddedd1eddddd5ddddddd51eddddddddddddddeeddedd5ddddedd5eedddedddddddedd1eddddd5ddddddd51edddddddddddddd
edddddd5deddddd5eddddddddeddddddedddddd5deddddd5eddddddddedddddd1edd5dd5dddd5dd51edd5ddddddd5ddd1edd5dd5dddd5dd51edd5ddddddd5ddd
5dd5dd55dd5ddd555dd5dd5ddd5ddd5d5dd5dd55dd5ddd555dd5dd5ddd5ddd5deddddd51dddddd51edddddedddddddededdddd51dddddd51edddddeddddddded
555d555555555555555dd5555555d555555d555555555555555dd5555555d555ededdd51d5dddd51ededddddd5ddddddededdd51d5dddd51ededddddd5dddddd
15555550550555501555550555055505155555505505555015555505550555051eddded5dddeded51eddedd5dddeedd51eddded5dddeded51eddedd5dddeedd5
11000001001000011100001000100010110000010010000111000010001000101eddddd5ddddddd51edddddddddddddd1eddddd5ddddddd51edddddddddddddd
1111111111111111111111111111111112222221ee1ee1e1ee1eeee1ee1eeee1116666111116311111eeee111111111144444444444444444444444444444444
1111111111111111111112111111111120000002dee1deeede7eddeedeeeddee16333331111631111eedeed1188811114cc4444444cc4444444c444444444444
1111111112121111111121111111111120000002ddd01eddd7a7deddd8ddd8dd1630033116663331eeddddd58788811144444444444444444444444444c44444
1111111111211111111111111111111120000002dedd10dddd7ddd7ddedd8ddd1633333113333331edded5d58887818144444444444444444444444444444444
1111111111111111111111111111111120000002dd501d5ddd5dd7a7d85ddd8d16300331100630015dd5d5551070188844444444444444444444444444444444
1111111111111111121111111111122120000002555105555555d5755555d5551633333111163111155555501171107044444c44444444444444cc4444444cc4
1111111111111111112111111111111112222221550115055505550555055505d3d333dd11d33d11100650011d7d117144444444444444444444444444444444
11111111111111111111111111111111111111110011101000100010001000100000000010000001110550111000110144444444444444444444444444444444
eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeddddddedddddddeedddddddddddddddeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeddddddedddddddeeddddddddddddddd
eddddddedddddddeedddddddddddddddeddd5ddedd5d5ddeeddddddddd5dddddeddddddedddddddeedddddddddddddddeddd5ddedd5d5ddeeddddddddd5ddddd
eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeddddddedddddddeedddddddddddddddeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeddddddedddddddeeddddddddddddddd
50dd50d550dd50d550ddd50d50ddd50d50dd50d550dd50d550ddd50d50ddd50de555555edddd555ee555dddddddddddde555555edddd555ee555dddddddddddd
0555505050555050055555055055550505555050505550500555550550555505eddddddedddddddeedddd5ddddddd5ddeddddddedddddddeedddd5ddddddd5dd
0000000000000000000000000000000000000000000000000000000000000000ed5ddddedddddddeed5ddddddddddddded5ddddedddddddeed5ddddddddddddd
dd50ddd5dd50ddd5dd50ddd5dd50ddd5dd50ddd5dd50ddd5dd50ddd5dd50ddd5eddddddedddddddeedddddddddddddddeddddddedddddddeeddddddddddddddd
5550555055505550555055555550555555505550555055505550555555505555e555555edddd555ee555dddddddddddde555555edddd555ee555dddddddddddd
1111111111111111111111111111111112222221eeee1eeeeeeeeeeeeeeeeeee1eeeeee111111111111a11111eeeeee144444444444444444444444444444444
1111111111111111111111111111111120000002ddd01ddddddddddddddddddd1edddde111eeee11111911a1edd6ddde444444444444444444d444444d4d4444
1111111111222211111111111211111120200202eee10eeeeeeeeeeeeeeeeeee1eeeeee1110000111a171191ed666dde4444444444d444444d4d444444444444
111111111121111111111111111111112020020250d0150d5000005d5044404d11ed50111ded555119171171edd6ddde44444444444444444444444444444444
111111111121111111112111111111112020020250510505060006055045540511ed5011dedd555517161161edd6ddde44444444444444444444444444444444
122222111111111111121111111111212000000200001000006660000040000011ed5011ddd5555516161061eeeeeeee44444d444444d4d44444444444444444
1111111111111111111221111111222112222221dd511dd506000605dd504dd51eedd5511dd55551d6d6dd6d5555555544444444444444444444444444444444
11111111111111111111111111111111111111115501105550000055555055551000000110000001000000000000000044444444444444444444444444444444
117eee11eeeeee11117e7eeeeeee7eee17eddd51dddddd5117eddddddddddddd117eee11eeeeee11117e7eeeeeee7eee17eddd51dddddd5117eddddddddddddd
17eddde1ddeedde117ededddddeeeddd1eeddd51dddddd511eedd5ddddddd5dd17eddde1ddeedde117ededddddeeeddd1eeddd51dddddd511eedd5ddddddd5dd
7edddde5deeddde57edddddddeeddddd1edded51dddded511edd5ddddddd5ddd7edddde5deeddde57edddddddeeddddd1edded51dddded511edd5ddddddd5ddd
eeddde55eeddde55eedddddeeedddddeeeddde55eeddde55eedddddeeeddddde1ededd51dddddd511ededddddddddddd1ededd51dddddd511ededddddddddddd
5eeee55455e5e5545eee55e555e555e55eeee55455e5e5545eee55e555e555e51eeddd51dddddd511eeddddddddddddd1eeddd51dddddd511eeddddddddddddd
455d554445d45544455d45d445d445d4455d554445d45544455d45d445d445d41edddd51dedddd511edddddddedddddd1edddd51dedddd511edddddddedddddd
145d544144505441145d445444504454145d544144505441145d4454445044541eddd551edddd5511eddddddeddddddd1eddd551edddd5511eddddddeddddddd
11040011040000111104004004000040110400110400001111040040040000401edd5d51dddd5d511edddddddddddddd1edd5d51dddd5d511edddddddddddddd
1111111111111111111111111111111111122111eee17eeeeeee7eeeee7eeeee1111711111171111117111111111111100000000000000000000000000000000
1111111111121111111111111111111112200221dde01ddddde777ddd777eddd1117e511117e511117e511711117711100000000004000000070000000400000
1111111111212111111111111111111120000002dee10ddddeed7dddde7ddddd1717e511117e511117e517e5117ee5110040000004e4000007e7000000000000
1111111111121111111112111111111120000002eed01ddeeedddddeeeddddde7e5ee511117e51711ee51ee517eedd5100000000004000000070000000000000
111111111111111111112111111111112000000255e105e555e555e55ce55ce5ee5ed5e111ed57e51ed51ed51eedd55100000000000000000000000000000000
111111111111111111121111121111111220022145d115d445d445d44cd44cd4ed5ed5d51eed5ed5eed55d5515d5554100000400000000000000040000000e00
1111111111111111111111111111111111122111440114544450445447504c545d55d5545d5555545d5545541155441100000000000000000000000000000000
11111111111111111111111111111111111111110411104004000040040007401000000110000001100000011100001100000000000000000000000000000000
11000011e00000111100000e00000000e6eeedd5e6eeedd5e6eeedd5e6eeedd511000011e00000111100000ee000000e0edddd50e6eeedd5e6eeedd5e6eeedd5
10eee5016eeee50110eeeee6eeeeeeee0edddd506ddddd500eddddd66dddddd610eee5016eeee50110eeeee66eeeeee60edddd506ddddd500eddddd66dddddd6
0edddd50eddddd500edddddedddddddd0edddd50eddddd500edddddeedddddde0edddd50eddddd500edddddeedddddde0edddd50eddddd500edddddeedddddde
0ed00d50edd00d500ed00ddedddddddd0ed00d50eddddd500edddddeedd98dde0ed00d50eddddd500edddddeedd98dde0edddd50edd98d500ed98ddeedd98dde
0ed05d50edd05d500ed05ddedddddddd0ed05d50eddddd500edddddeedd88dde0ed05d50eddddd500edddddeedd88dde0edddd50edd88d500ed88ddeedd88dde
05dddd50dddddd5005dddddddddddddd05dddd50dddddd5005dddddddddddddd0edddd50dddddd500edddddddddddddd0edddd50dddddd500edddddddddddddd
10555501d55555011055555d5555555510555501d55555011055555dd555555d0edddd50dddddd500edddddddddddddd0edddd50dddddd500edddddddddddddd
1100001150000011110000050000000011000011500000111100000550000005e6eeedd5e6eeedd5e6eeedd5e6eeedd50edddd50e6eeedd5e6eeedd5e6eeedd5
11111111111111111111111111111111122222210001100000e65000000000004444444444444444440990444444444444444444444444444444444444444444
1211112112121211111111111211112120044002eee10eeeeeee5eeeee0660ee4400004444400444409aa9044000004444884444444944444499944444888444
1111111111111111111111111111111120400402dd01dddddded5dddd060060d40eed504440ed504409779040eeed50444444444448884444844484444444444
1111111112121211111111111112211124000042ddd10ddddded5dddd600806d0edd555040edd5040eeeeee00ddd555044444444444444444488844444444444
1111111111111111111111111112211124000042ddd01ddddded5dddd608006d0dd555500edd555040dd550405d5055044444444444444444444444444444444
1111111112121211111111111111111120400402dd010ddddded5dddd060060d805555080d555550440d50448055000844444884444444888444444844444944
12111121111111111111111112111121200440025501155555ed5555550660554888888488888888480550844888888444444444444444444444444444448884
11111111111111111111111111111111122222210001100000e65000000000004444444444444444448888444444444444444444444444444444444444444444
__label__
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhh7hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhhhh0000000hhh0hhhhhhhhhhhh000hhhhhhh000000000000000000hhh000000000000000hhthhhhh0000000hh0hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhhhh00777777700070hhhhhhhhhh07770hhhhh07777777777777777770h07777777777777770hhhhh0077777770070hhhhhhthhhhhhhhhhh
hhhhhhhhhhhhhhhhhhh077aaaaaaa770a0hhhhhhhhhh0aaa0hhhhh0aaaaaaaaaaaaaaaaaa0h0aaaaaaaaaaaaaaa0hhhh077aaaaaaa77a0hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhhh07aaaa8888aaa7a0hhhhhhhhh07aaa70hhhh0aaa8888aaaa8888aaa0h088aaaa888888aaa0hhh07aaaa888aaaaa0hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhhh07aaa88888888aaa0hhhhhhhhh0aaaaa0hhhh0aa88888aaaa88888aa0h088aaaa8888888aa0hhh0aaaa888888aaa0hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh07aaaa880000888aa0hhhhhhhh07aaaaa70hhh0a880000aaaa000088a0hh00aaaa00000088a0hh07aaa88000888aa0hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh0aaaa800hhhh0088a0hhhhhhhh0aa8aaaa0hhh0880hhh0aaaa0hhh0880hhh0aaaa0hhhh00880hh0aaaa80hhh0088a0hhhhhhhhhhhhhhhhhh
thhhhhhhhhhhhhh07aaaa80hhhhhhh0880hhhhhhh07aa8aaaa70hh080hhhh0aaaa0hhhh080hhh0aaaa0hhh070080hh0aaaa700hhhh0880hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh0aaaaa0hhhhhhhhh080hhhhhhh0aa808aaaa0hhh0hhhhh0aaaa0hhhhh0hhhh0aaaa00007a0h0hhh08aaaa77000hh080hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh0aaaaa0hhhh000000000hhhhhh0aa808aaaa0hhhhhhhhh0aaaa0hhhhhhhhhh0aaaa7777aa0hhhhh08aaaaaa77700h0hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh0aaaaa0hhh07777777770hhhh07aa0h0aaaa70hhhhhhhh0aaaa0hhhhhhhhhh0aaaaaaaaaa0hhhhhh08aaaaaaaa7700hhhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh09a9a90hhh09a9a9a9a90hhhh0a9800089a9a0hhhhhhhh09a9a0hhhhhhhhhh09a9a88889a0hhhhhh0888a9a9a9a9770hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh0a9a9a0hhh088a9a9a880hhhh09a77777a9a90hhhhhhhh0a9a90hhhhhhhhhh0a9a98888890hhhhhhh088888a9a9a9a0hhhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh09a9a90hhh0888a9a9880hhh0aa9a9a9a9a9aa0hhhhhhh09a9a0hhhhhhhhhh09a9a0000880hhhhhh0h00888889a9a9a0hhhhhthhhhhhhhhhh
hhhhhhhhhhhhhhh0999990hhhh008999900hhhh099888888899990hhhhhhh099990hhhhhhhhhh099990hhh080hh0hh0a0hh000888999990hhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh089999a0hhhhh099990hhhh0a9988888889999a0hhhhhh099990hhhhhhhhhh099990hhhh0hh0a0h090hhhhh008899990hhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhh08999990hhhhh099990hhhh09980000000899990hhhhhh099990hhhhhhhhhh099990hhhhhh0a90h09a0hhhhhh0899990hhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh089999a00hh0099990hhhh09980hhhhh0899990hhhhhh099990hhhhhhhhhh099990hhhhh0a990h099a00hhh00a99980hhhhhhhhhhhhhhhhh
hhhhhhhhhhhhhhhh0889999aa00aa99990hhh0a99a0hhhhh0a9999a0hhh00a9999a00hhhhhhh009999000000a9990h0999aa000aa999980hhhhhhhhhhhhhhhhh
h1h1h1h1h1h1h1h1h08899999aa9999980h10a9999a0h1h0a999999a010aa999999aa0h1h1h0aa9999aaaaaa999801098999aaa9999980h1h1h1h1h1h1h1h1h1
hhhhhhhhhhhhhhhhhh0888999999998880hh09999990hhh0999999990h099999999990hhhhh099999999999999980h0988899999998880hhhhhhhhhhhhhhhhhh
h1h1h1h1h1h1h1h1h1h088888888888801h108888880h1h08888888801088888888880h1h1h08888888888888880h10808888888888801h1h1h1h1h1h1h1h1h1
1h1h1h1h1h1h1h1h1h1h0088888888001h1h088888801h10888888880h0888888888801h1h1088888888888888801h080008888888001h1h1h1h1h1h1h1h1h1h
t1h1h1h1h1h1h1h1h1h1h100000000h1h1h1h0000001h1h100000000h1h00000000001h1h1h10000000000000001h1h0h1h0000000h1h1h1h1h1h1h1h1h1h1h1
1h1h1h1h1h1h1h1h1h1h1h1h1h1h1t1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h
111111111111111111111111111111111111111111111111111111111111111dddddddddddd11111111111111111111111111111111111111111111111111111
1h1h1h1h1h1h1h1h1h1h171h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1hdddddddddddddd1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h1h
1111111111111111111111111111111111111111111111111111111dddddddddddddddddddddddddddd111111111111111111111111111111111111111111111
111111111111111111111111111111111111111111111111111111dddddddddddddddddddddddddddddd11111111111111111111111111111111111111111111
111111111111111111111111111111111111111111111111111111dddddddddddddddddddddddddddddd11111111111111111111111111111111111111111111
11111111111111111111111111111111111111111111ddddddddddddddddddddddddddddddddddddddd771111111111111111111111111111111111111111111
1111111111111111111111111111111111111111111dddddddddddddd11111111116777777777777777777711111111111111111111111111111111111111111
111111111111111111111111111111111111dddddddddddddddddddddddddddd1167777777777777777777771111111111111111111111111111111111111111
11111111111111111111111111111111111dddddddddddddddddddddddddddddd677777777777777776777777111111111111111111111111111111111111111
11111111111111111111111111111111111dddddddddddddddddddddddddddddd677766677777777766677777111111111111111111111111111111111111111
111111111111111111111111111111111111dddddddddddddddddddddddddddd6777666667777777776777777711111111111111111111111111111111111111
ddddddddd111111dddd111dddd111dddd11111111111111111111111111111167777666667777777777777777771111dddd111dddd111dddd111111111111111
dddddddddd11111tttt111tttt111tttt11111111111111111111111111111667777666667777777777777777771111tttt111tttt111tttt111111111111111
dddddddddddddddtttt111tttt111tttt11111111111111111111111111111667777766677777777777777777771111tttt111tttt111tttt111111111111111
dddddddddddddddttttttt1ttttttt1tt11111111111111111111111111111677777777777777777777666777777111ttttttt1ttttttt1tt111111111111111
dddddddddddddd0ttttttt0ttttttt0tt01111111111111111111111111116677777777777777777776666677777110ttttttt0ttttttt0tt011111111111111
dddddddddddddd0ttttttt0ttttttt0tt01s1s1s1s1s1s1s1s1s1s1s1s1s166777777777777777777666666677771s0ttttttt0ttttttt0tt01s1s1s1s1s1s1s
111111111111110000000000000000000011111111111111111111111111166777777777777777777666666677771100000000000000000000dddddddd111111
1s1s1s1s1s1s1s0iii0iiiiiii0tttttt01s1s1s1s1s1s1s1s1s1s1s1s1s166777777777777777777666666677771s0iii0iiiiiii0iiiiii0ddddddddds1s1s
s1s1s1s1s1s1s10iii0iiiiiii0tttttt0s1s1s1s1s1s1s1s1s1s1s1s1s1s6677777777777777777776666677777s10iii0iiiiiii0iiiiii0dddddddddddddd
1s1s1s1s1s1s1s0iii0iiiiiii0tttttt0ddds1sdddd1s1dddds1sdddd1s16dddd777dddd777dddd777dddd7777ddd0iii0iiiiiii0iiiiii0dddddddddddddd
s1s1s1s1s1s1s100000000000000000000ttt1s1tttts1stttt1s1tttts1s6tttt777tttt777tttt777tttt7777ttt00000000000000000000dddddddddddddd
ssssssssssssss0ttttttt000ttttt0tt0tttsssttttsssttttsssttttsssstttt777tttt777tttt777tttt7777ttt0ttttttt000ttttt0tt0dddddddddddddd
s1s1s1s1s1s1s10ttttttt0000tttt0tt0ttttttstttttttstttttttsttttttt7ttttttt7ttttttt7ttttttt7ttttt0ttttttt0000tttt0tt0s1s1s1s1s1s1s1
ssssssssssssss0tttttt000000ttt0tt0tttttt0ttttttt0ttttttt0ttttttt0ttttttt0ttttttt0ttttttt0ttttt0tttttt000000ttt0tt0ssssssssssssss
ssssssssssssss00000000000000000000tttttt0ttttttt0ttttttt0ttttttt0ttttttt0ttttttt0ttttttt0ttttt00000000000000000000ssssssssssssss
ssssssssssssss0iii0ii000900iiiiii00000000000000000000000000000000000000000000000000000000000000ttt0ii000900iiiiii0ssssssssssssss
ssssssssssssss0iii0ii009900iiiiii0tt0ttttttt0ttttttt0ttttttt0ttttttt0iiiiiii0iiiiiii0iiiiiii0t0ttt0ii009900iiiiii0ssssssssssssss
ssssssssssssss0iii0ii009a90iiiiii0tt0ttttttt0ttttttt0tttttttdddddddd0iiiiiii0iiiiiii0iiiiiii0t0ttt0ii009a90iiiiii0ssssssssssssss
ssssssssssssss000000009aa900000000tt0ttttttt0ttttttt0ttttddddddddddddddiiiii0iiiiiii0iiiiiii0t000000009aa900000000ssssssssssssss
ssssssssssssss0iiiiii09a790iii0tt0000000000000000000000ddddd00000000ddddd0000000000000000000000iiiiii09a790iii0ii0ssssssssssssss
ssssssssssssss0iiiiiii0770iiii0tt0iiiiii0iiiiiii0iiiiiddd00088888888000dddtttttt0ttttttt0ttttt0iiiiiii0770iiii0ii0ssssssssssssss
ssssssssssssss0iiiiiii000iiiii0tt0iiiiii0iiiiiii0iiiiddd0000888008880000dddttttt0ttttttt0ttttt0iiiiiii000iiiii0ii0ssssssssssssss
ssssssssssssss00000000000000000000iiiiii0iiiiiii0iiiddd088008880088800880dddtttt0ttttttt0ttttt00000000000000000000ssssssssssssss
ssssssssssssss0ttt0iiiiiii0iiiiii000000000000000000dd0088800888008880088800dd000000000000000000ttt0ttttttt0iiiiii0ssssssssssssss
ssssssssssssss0ttt0iiiiiii0iiiiii0ii0ttttttt0tttttddd0088800888008880088800dddiiiiii0iiiiiii0i0ttt0ttttttt0iiiiii0ssssssssssssss
ssssssssssssss0ttt0iiiiiii0iiiiii0ii0ttttttt0tttttdd000888008990099800888000ddiiiiii0iiiiiii0i0ttt0ttttttt0iiiiii0ssssssssssssss
ssssssssssssss00000000000000000000ii0ttttttt0ttttdd00008880099900999008880000ddiiiii0iiiiiii0i00000000000000000000ssssssssssssss
ssssssssssssss0iiiiiii0iiiiiii0ii0000000000000000dd00000000000000000000000000dd0000000000000000iiiiiii0iiiiiii0ii0ssssssssssssss
dsssddddsssddd0iiiiiii0iiiiiii0ii0tttttt0iiiiiii0dd08008990099900999009980080ddi0iiiiiii0iiiii0iiiiiii0iiiiiii0ii0dddsssddddsssd
tsssttttsssttt0iiiiiii0iiiiiii0ii0tttttt0iiiiiiidd0880089900999009990099800880dd0iiiiiii0iiiii0iiiiiii0iiiiiii0ii0tttsssttttssst
tsssttttsssttt00000000000000000000tttttt0iiiiiiidd08800999009aa00aa90099900880dd0iiiiiii0iiiii00000000000000000000tttsssttttssst
ttttstttttttst0iii0iiiiiii0iiiiii000000000000000dd0880099900aaa00aaa0099900880dd000000000000000iii0iiiiiii0iiiiii0ttstttttttsttt
tttt0ttttttt0t0iii0iiiiiii0iiiiii0ii0iiiiiii0iiidd0880099900aaa00aaa0099900880ddtttt0iiiiiii0i0iii0iiiiiii0iiiiii0tt0ttttttt0ttt
tttt0ttttttt0t0iii0iiiiiii0iiiiii0ii0iiiiiii0iiidd0000000000000000000000000000ddtttt0iiiiiii0i0iii0iiiiiii0iiiiii0tt0ttttttt0ttt
0000000000000000000000000000000000ii0iiiiiii0iiidd0880099a00aaa00aaa00a9900880ddtttt0iiiiiii0i0000000000000000000000000000000000
0ttttttt0ttttt0iiiiiii0iiiiiii0ii000000000000000dd0880099a00aaa00aaa00a9900880dd000000000000000iiiiiii0iiiiiii0ii0iiiiii0iiiiiii
0ttttttt0ttttt0iiiiiii0iiiiiii0ii0iiiiii0tttttttdd0880099a00aaa00aaa00a9900880dd0iiiiiii0iiiii0iiiiiii0iiiiiii0ii0iiiiii0iiiiiii
0ttttttt0ttttt0iiiiiii0iiiiiii0ii0iiiiii0tttttttdd0880099a00aaa00aaa00a9900880dd0iiiiiii0iiiii0iiiiiii0iiiiiii0ii0iiiiii0iiiiiii
0000000000000000000000000000000000iiiiii0tttttttdd0888999aaaaaa0000aaaa9998880dd0iiiiiii0iiiii0000000000000000000000000000000000
iiii0iiiiiii0i0iii0iiiiiii0iiiiii000000000000000dd0888999aaaaaa0990aaaa9998880dd000000000000000iii0iiiiiii0iiiiii0tt0ttttttt0ttt
iiii0iiiiiii0i0iii0iiiiiii0iiiiii0ii0iiiiiii0iiidd0888999aaaa000990aaaa9998880ddiiii0iiiiiii0i0iii0iiiiiii0iiiiii0tt0ttttttt0ttt
iiii0iiiiiii0i0iii0iiiiiii0iiiiii0ii0iiiiiii0iiidd0888999aaaa099990aaaa9998880ddiiii0iiiiiii0i0iii0iiiiiii0iiiiii0tt0ttttttt0ttt
0000000000000000000000000000000000ii0iiiiiii0iiidd0888999aaaa09999000aa9998880ddiiii0iiiiiii0i0000000000000000000000000000000000
0ttttttt0ttttt0iiiiiii0iiiiiii0ii000000000000000dd0888999aaaa099aa990aa9998880dd000000000000000iiiiiii0iiiiiii0ii0tttttt0iiiiiii
0ttttttt0ttttt0iiiiiii0iiiiiii0ii0iiiiii0iiiiiiidd0888999aa00099aa990aa9998880dd0iiiiiii0iiiii0iiiiiii0iiiiiii0ii0tttttt0iiiiiii
0ttttttt0ttttt0iiiiiii0iiiiiii0ii0iiiiii0iiiiiiidd0888999aa099aaaa990aa9998880dd0iiiiiii0iiiii0iiiiiii0iiiiiii0ii0tttttt0iiiiiii
0000000000000000000000000000000000iiiiii0iiiiiiidd0888999aa099aaaa990aa9998880dd0iiiiiii0iiiii0000000000000000000000000000000000
ttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt099aa77990tttttttttttttttttttttttttttttttttttttttt0cccccccc0ttttttttt
00000000000000000000000000000000000000000000000000000000000099aa7799000000000000000000000000000000000000000000cccccccc0000000000
00000077000000000000770000000000000000000000000000000i0i0i00007777000i0i0i0i00000000000000000000000000000000cccccc7777cc00000000
00000077000000000000770000000000000000000000i0i0i0i0i0i0i000007777000000i0i0i0i0i0i0000000000000000000000000cccccc7777cc00000000
000000777700000000777700000000000000000i0i0i0i0i0i0i0i0ii07770000007770iii0i0i0i0i0i0i0i00000000000000000000cc00cc0077cc00000000
00000077770000000077770000000000000000000000i0i0iiiiiiiii07777777777770iiiiiiii0i0i0i0i0i0i00000000000000000cc00cc0077cc00000000
0000000088888888888800000000007777777777660i0iiiiiiiiiiii077ff7777ff770iiiiiiiiiii0i0i0i0i0i0i0i0000000000cccc00cc00cccccc000000
0000000088888888888800000000007777777777660iiiiiiiiiiiiii077ff7777ff770iiiiiiiiiiiiii0i0i0i0i0i0i000000000cccc00cc00cccccc000000
0000008800888888880088000000777777777777770iiiiiiiiiiiiii07700ffff00ff0iiiiiiiiiiiiiiiii0i0i0i0i0i0i000000cccccccccccccccc000000
00000088008888888800880000i0777777777777770iiiiiiiiiiiiii07700ffff00ff0iiiiiiiiiiiiiiiiii0i0i0i0i0i0i00000cccccccccccccccc000000
00000088aa00888800aa88000i00770088770088770iiiiiiiiiiiiii0ff00ffff00ff0iiiiiiiiiiiiiiiiiii0i0i0i0i0i0i000000cc000000cccc00000000
00000088aa00888800aa8800i0i0770088770088770iiiiiiiiiiiiii0ff00ffff00ff0iiiiiiiiiiiiiiii00000000000i0i0i00000cc000000cccc00000000
00000088888888888888880i0i00770000770000770iiiiiiiiiiiiii0ffffffffffff0iiiiiiiiiiiiiiii0bbbbbbbb0i0i0i0i0000cccccccccccc00000000
000000888888888888888800i0i0770000770000770iiiiiiiiiiiiii0ffffffffffff0iiiiiiiiiiiiii000bbbbbbbb0000i0i0i000cccccccccccc00000000
00000000887700007788000i0i00667777007777660iiiiiiiiiiiiii0ffffffffffff0iiiiiiiiiiiiii0bbbbbb7777bb0i0i0i0i00cc00cccc00cccc000000
0000000088770000778800i0i0i0667777007777660iiiiiiiiiitttt0ffffffffffff0ttttiiiiiiii000bbbbbb7777bb0000i0i000cc00cccc00cccc000000
00000000888800008888000i0i00007700770077000iiiiiiiitttttt09999999999990ttttttiiiiii0bb00bbbb00bbbbbb0i0i0i0000000000000000000000
0000000088880000888800i0i0i0007700770077000iiiiiitttttttt09999999999990ttttttttiiii0bb00bbbb00bbbbbb00i0i00000000000000000000000
00000000000000000000000i0i00660000000000660iiiiiitttttttt09999000000000ttttttttiiii0bb00bbbb00bbbbbb0i0i000000000000000000000000
000000000000000000000000i0i0660000000000660iiiiiitttttttt099990ttttttttttttttttiiii0bb00bbbb00bbbbbb00i0000000000000000000000000
0000000000000000000000000i00006666006666000iiiiiitttttttt000000ttttttttttttttttiiii0bbbbbbbbbbbbbbbb0i00000000000000000000000000
00000000000000000000000000i0i066660066660iiiiiiiiiittttttttttttttttttttttttttiiiiii0bbbbbbbbbbbbbbbb0000000000000000000000000000
00000000000000000000000000000000000000000i0iiiiiiiiiittttttttttttttttttttttiiiiiiii000000000000000000000000000000000000000000000
000000000000000000000000000000i0i0i0i0i0i0i0i0iiiiiiiiiiittttttttttttttiiiiiiiiiiii0i0i0i0i0i0i0i0000000000000000000000000000000
000000000000000000000000000000000i0i0i0i0i0i0i0i0iiiiiiiiiiiiiiiiiiiiiiiiiiiiiii0i0i0i0i0i0i0i0i00000000000000000000000000000000
000000000000000000000000000000000000i0i0i0i0i0i0i0i0i0iiiiiiiiiiiiiiiiiii0i0i0i0i0i0i0i0i0i0000000000000000000000000000000000000
000000000000000000000000000000000000000i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0i0000000000000000000000000000000000000000
000000000000000000000000000000000000000000000000000000000000i000i0i0i0i0i00000i0000000000000000000000000000000000000000000000000
00000000000000009990909099909000909099900000999099909990999009900i0i0i0i09909900999000000990999099009900900099900000000000000000
00000000000000000900909090009000909090000000999090900090900090000000000090909090900000009000909090909090900090000000000000000000
00000000000000000900909099009000909099000000909099900900990099900000000090909090990000009000999090909090900099000000000000000000
00000000000000000900999090009000999090000000909090909000900000900900000090909090900000009000909090909090900090000000000000000000
00000000000000000900999099909990090099900000909090909990999099009000000099009090999000000990909090909990999099900000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000

__gff__
0000080800000000101010100000008002020202040404040000000000000000000000000000000000000000000000410000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
2121212121212121212121212121212100000000000801010101010141414141212121212121212121212121212121210000000000080101010101014141414121212121212121212121212121212121000000000008010101010101414141412121212121212121212121212121212100000000000801010101010141414141
__map__
00000000000000000000000000000000000000000000000000000000000000009f9f9c9e9f9f9e9f9e9d9d9e9d9c9e9d9d9c9e9c9f9f9f9f9d9c9f9c9f9f9c9f9c9c9c9e9d9e9e9d9c9d9f9f9e9f9e9cbdbdbebfbcbcbfbebdbdbfbfbfbdbdbdbdbebcbfbfbdbcbcbcbfbebcbdbebebdbebebcbfbdbcbdbcbebfbdbfbcbdbcbd
00000000000000000000000000000000000000000000000000000000000000009e9c9c9e9f9c9e9f9e9d9f9f9e9c9c9c9e9d9c9e9c9c9c9c9f9d9f9c9d9f9f9d9c9e9f9e9f9f9d9d9d9d9c9d9e9d9d9ebfbcbcbdbcbebcbebfbfbfbfbfbdbebcbcbebdbcbebebdbdbebebebcbebfbdbdbfbebdbfbdbcbdbfbdbdbcbcbdbdbdbd
00000000000000000000000000000000000000000000000000000000000000009f9c9f9e9d9e9c9d9d9d9d9f9c9c9e9f9e9d9d9f9e9c9f9c9d9e9c9e9f9d9e9e9d9f9f9e9e9e9f9d9f9f9d9f9e9f9e9fbcbdbfbdbebfbebfbfbebfbdbebcbebdbdbfbebcbebcbebebdbfbfbebfbfbdbdbebebdbdbdbdaaa3a3a3a3b6a3a3a3a3
00000000000000000000000000000000000000000000000000000000000000009c9e9e9c9e9d9e9f9c9f9e9d9e9d9d9d9f9f9c9f9d9f9f9d9e9e9c9f9c9d9f9e9f9e8a83838383838b8383978383838bbebcbdbebebcbcbfbfbcbebcbfbdbcbebebebcaab7a3a3a3a3a3a3b7a3a3a3b7bebcbebebebfac09090a0ab20eb10809
00000000000000000000000000000000000000000000000000000000000000009c9e9f9c9c9d9d9c9c9f9e9d9d9f9e9f9f9c9f9c9e9f9d9d9d9c9d9d9f9e9e9f9f9e8c0b080809098c9193929094928ebfbfbcaab6a3a3a3a3a3a3b6b6a3a3a3bebdbeac080809090ab00eb0b1b2b4b1bfbfbdbcbebcac09a0bab3a2a1b0a2ab
00000000000000000000000000000000000000000000000000000000000000009f9e9c9e9c9f9e9d9d9c9e9c9d9e9d9e9e9c9f9d8a83838397838b97838383839c9d8c08809a800a8490809a8281928ebebdbcac0809090ab20eb2b2b4b1b3b3bcbebdac08a0baa0b3a2b7a1b0a2a3a3bfbeaaa3ababad0a0a0bb0b4b3b00cae
00000000000000000000000000000000000000000000000000000000000000009f9c9c9d9d9c9c9c9c9d9c9f9c9e9c9c9e9f9c9d8c090a0a0b0b8c9191090a0a9d9c8c0891929191139093909092928ebfbfbcac09aaa3a114a2aba114a2a3abbebcbeac09b2b2b1b3b0b2b1b3b2b1b2bdbdac02aeafafaba9b0a2a1b1a2a3a7
00000000000000000000000000000000000000000000000000000000000000009c9d9d9c9f9d9c9c9f9c9e9c9d9c9e9e9c9e9c9c8c0a989099088490809982839d9d8e838113829689908a96890a828fbebfbdacb2ac0a0b0bb3acb2090a0aaebfbdbeacb0a8b2aab6a113a2a3a3a3a3bfbeaeb5a7a7afafadb2b2b3b00eb2b2
00000000000000000000000000000000000000000000000000000000000000009f9d9c9f9c9c9f9d8a838383838383969c9d9e9e8c0a900c91081391929491929e9e8c9191919093849095028c0a0c8ebebebcacb3ac0ba0bab0acb3a0b90baebfbdbfac0eacb1ac080809b0b00eb0b0bcbfac090a0aa6a7afa3a113a2a113a2
00000000000000000000000000000000000000000000000000000000000000009d9d9e9e9c9f9d9c8c93090a0a9301929e9f9e9f8c939890999388928a8396839d9d8c0a8a83899092908683850b828fbcbebfac0eacb2b2b2b3acb0b0b0b2aebdbdbcacb3a4b1a408a0b2a2a3a1b0a2bcbdac0aa0b2b2b1acb2090a0a0bb2b0
00000000000000000000000000000000000000000000000000000000000000009e9f9e9d9c9f9c9e8c098a81138283839d9f9c9d8c90939190918c93840b08089f9c8c0a8c9e8c93889092939193918ebebfbeacb2aea113a2aba7b6a113a2a7bebfbdacb3b1b113b309b3b3b0b10808bebeac0a0b0b0cb2a4b1aaa10ea2a3a3
00000000000000000000000000000000000000000000000000000000000000009d9d9f9e9e9e9d9e8c0a8c930b0808099f9d9f9d8e838113829785931490999d9c9e8c0b86838590841482838381148ebebebeac01a4b2b3b0acb00eb1b2b1b2bfbfbdacb3a8b1a801aaa3a114a2b7a3bebfaea1b1a2a1b014b0a4b3b0b1b4b2
00000000000000000000000000000000000000000000000000000000000000009f9c9c9d9e9d9d9d8c0a8c0b809b82839d9c9e9c8c9092929193929188089c9c9d9f8c0b9392019114920b0b0892928ebdbebdacb314b0a8b0a4b2a2a3a1b1a2bdbdbfac08acb2acb1a404b208080909bebfacb3b1b00eb0a8b3b2b1a0b9a2a3
00000000000000000000000000000000000000000000000000000000000000009f9c9f9f9c9d9f9c8c0b8c08929194939d9f9d9c8c0980998091828385099d9f9f9c8c91828381928890809a8281918ebfbdbcacb2a809a4b113b3b20809090abcbebcac08acb3acb014b3aaa1bba2b6bdbfac08a0b0a0b1a40ba001b309090a
00000000000000000000000000000000000000000000000000000000000000009f9c9c9f9e9e9f9c8c0b8c08889f9d9c9d9f9c9f8c0992019390929314929c9d9d9c8c93919091918c9308080990048ebdbcbcacb1ac0a0a0ba8b2a8b9a8b2aabdbebeac09acb3acb4a808acbebfbdbebebdac08b0b3b2b1140bb3b1a8b3aaab
00000000000000000000000000000000000000000000000000000000000000009d9c9f9f9e9c9d9c8c148c098c9c9c9d9d9e9d9e8c0a8a8b8b8b8b8b89939d9e9e9c8e8b89918a8b8f8b89148a8b8b8fbebcbeacb1aeabababadb4aeabad0eaebebfbfac09acb0acb2ac08acbdbcbfbdbfbeac09a8b3aaaba908aaabadb2aeaf
0000000000000000000000000000000000000000000000000000000000000000dcdfdedcdcdddfdededcdedfdddfdcdddedddfdcdcdcdedcdddcdcdfdfdcdddcdddedfdddddcdcdddddddfdcdfdfdfdffffefefdfdfcfefffcfefcfffdfffffdfcfffffcfdfffffefdfcfffefcfdfefcfffffffdfdfffdfcfffefdfcfcfffffd
0000000000000000000000000000000000000000000000000000000000000000dedcdfdedcdedfdedfdcdddedcdcdddedfdcdcdddcdfdcdddcdddedfdddcdedddfdddfdcdfdddcdedfdfdfdcdedcdcdffdfdfcfcfdfcfffcfefdfdfffcfefdfffffdfefffffefefffdfefefdfffdfffffceae3f6f6e3e3ebe3e3f6e3e3e3e3e3
0000000000000000000000000000000000000000000000000000000000000000dfdddcdedddfdededcdcdddcdededddfdcddcac3c3d6c3c3cbc3c3c3c3c3c3d6dfdccac3c3c3c3c3cbc3c3d6c3d6d7c3fefefcfdfcfffcfffffdfcfdfffcfcfcfcfcfdfdfdfefefdfefffffffcfefdfdfcec0a0a0b0b08e4f2f20d0d0d0df1f2
0000000000000000000000000000000000000000000000000000000000000000dfdddddddcdddddcdedededfdfdedddfdcdecc0b0b080809c4d30ed2d3d2d4d0dfdecc0b0b080809c4d20d0d0d0d0d09fdfdfeeaf6f6e3e3e3f6e3e3f6f6f6e3fffdfc0b0b0808fcfff2f0f01df1f3f2fcec0ae00ce0f014f0e2e3e3e1f3e2f6
0000000000000000000000000000000000000000000000000000000000000000dcdddfdfdcdfdddcdfdfdfdcdfdfdedfdcdfcc0bc0d9c0d214d1c2c1d3c2c3c3dfddcc0bd9d0da0913d2dbc0d1c0dacafcfcffec080809090af11df1f0f2f013fdfcfc0b0cff09f113f1fefffff3fdfefcec0bf1f1f0f3e8f3f3f4f3f0080909
0000000000000000000000000000000000000000000000000000000000000000cac3d7c3c3c3d6c3c3d7c3c3c3c3c3c3dcdecc08d2d2d3d3c8d0d0d2d309090adddecc08d2d4d0d1c8d20b0808d10ccefefcfeec08eae3e9f3e2f6e3e3e1f0eafdfdfc08080909fefff2fdfdfdf3fefefdecf2e2e3e1f2ecf2e2e11de2f6e3f6
0000000000000000000000000000000000000000000000000000000000000000cc0b0808d30d0d0d0d0d0dd309090a0adcdccec3c114c2c3c5d3c813c2c3c3c3dcdeced5c914cacbcdd2d9d2d8d3cacffffcfdec09ecfdecf3f2f4f2f0f2f2eefffdfcfcf2fefdfcfef3f3f4f1090a0afcecf0f01df3f3ecf1f1f3f1f1f3f3f0
0000000000000000000000000000000000000000000000000000000000000000cc08c0dbd1c2c3c3c3c3c1d2c2c3c3c3dcdfccd2d1d0d3d0d1d2cc0d0d0d0dd9dedfcc02ccd2c6c7cdd3d1d3d0d1cecffcfcfcec09e6e3e5f3eae3e91de0f1e6fffffdfe13ffeae3e9f0fdffff14fffdffeee3e114e2f6e5f2eae3e113e2f6e3
0000000000000000000000000000000000000000000000000000000000000000cc080909d3d2d2d4d3d3d1d2d0d3d0d1dddfccd3cac9d3cad7c3c50d0a0a0b0ddcddcec3c5d1d2d0cecbd7c114c2c7c7fcfffdecf0f3f2f2f1ecfeecf1f2f013fffefffff1ffec02ec0efcfff00a0b0bfcecf0f1f1f3f2f0f2ecf2f3f0f00b0b
0000000000000000000000000000000000000000000000000000000000000000cec113c2d6c3c3c3c3c113c2c3c3d7c3deddcc0ececdd3c4da0d0d0d0d0d0d0ddeddccd3d1d1dbd3cec5d3d3d0d0d2d0fcfdfeec1deae3e1f0e6e3e5f0e2f6ebfcfffcfcf2fce6f5e5f1fcfff3fdfffffcec0deae9f1e80ee2e5f1e2e11de2f6
0000000000000000000000000000000000000000000000000000000000000000ccd3d3d0d30d0d0d0d0d0dd10b0b0808dfdeccd3c6c5d1130d090a0a0dd90d0ddcdccc0dd8d2d1d3c4d1d0d90dd8c2c3fdfffeecf0e404f2f2f1f3f20b0b08eefffefef3f3f2f1f1f2f014f1f3f01df0feec0deee5f3e4f0f113f3f1f4f3f1f1
0000000000000000000000000000000000000000000000000000000000000000cc0dcac1d0c2c3c3c3c3c1d2c2c1d9c2dcddccd1d1d1d0c80d0d0d0d0d0d0d0ddedfcc0dc008c0d013d2dad20b080809fdfcfeecf0f0f3e2e3e1f3e80be008e6fefffdf2fcfcf0fefdf3fdfef3fdfefdfeec0decf1f1f1e0f1e8f1eae3e114e2
0000000000000000000000000000000000000000000000000000000000000000cc0dcc0b08080d0d0d0d0dd0d001d0d0dfddcc0bcac9d2cc0d0dda0d0808090ddedccc0d080809d3c8d1d0d0d90dd9c2fdfeffec08e8f2f001f0f2ec08080913fcfdff1dfdfcf2f301f3fffd08f2f4f2ffec0de4f3e801f0f3ecf0e408080909
0000000000000000000000000000000000000000000000000000000000000000cc0dcc14c2c3c3c3c3c3d6c114c2d7c3dcddcc08cecdd3cc0d0d0d0d0d0ddadededfcc0dc009c0d3cc0dd8d0d1d1d4d3fdfdfcec08e4f1e2e3e1f1e4f0eaf6e3fcfcfdf3ffff0efdfcf3fcfc08fefefefcec0bf0f0ecf2e8f1e4f31408feffff
0000000000000000000000000000000000000000000000000000000000000000cc0bcc0809090d0d0d0d0dd3d3d4d0d1dddccc08cecd01cc0d0b08080d0ddfdfdfddccd3d001d0d3cc0dc8d1dbdcdfdffffcfdec09090af3f2f0f0f3f2ecfcfefffffd080909f2f3f2f314f209fffffefeec08e81decf1ecf013f1e809fdfffc
0000000000000000000000000000000000000000000000000000000000000000cc08cc09c8d1cacbcbcbc9d3cacbcbcbdfdfcc09cecdd3ccd80d0d0d0d0ddfdfdedfccd1cacbc9d0cc0dccd1c8dcdfdcfcfdfdec14eaebe914eaebe914ecfcfcfefeff09fffffffcfefffdff09fcfefcfeec08ecf1ecf1ecf0e808ec09fcfeff
__sfx__
000500001857018060180501804018030180301803018022180221802218022180221802218012180121801218012180121801218012180121801500000000000000000000000000000000000000000000000000
000400001847018170181601815018140181401814018132181321813218132181321813218132181321812218122181221812218122181221812218122181221812218122181221811500000000000000000000
001300000e043000003c6150000028635000003c615000000e043000003c6150e04328635000003c615000000e043000003c6150000028635000003c615000000e043000003c6150e04328635000003c6153c615
001300000e043000003c6150000028635000003c615000000e043000003c6150e04328635000003c615000000e043000003c6150000028635000003c615000000e0430000018043180432c6252c6252863528635
001900000e043000003c61528635000003c6150e043000003c61528635000003c6150e043000003c61528635000003c6150e043000003c615286353c6153c6150000000000000000000000000000000000000000
001900000e043000003c61528635000003c6150e043000003c61528635000003c6150e043000003c61528635000003c61518043180432c6252c62528635286350000000000000000000000000000000000000000
301300080000000000340150000000000000003401539015000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
1813000021950000002495000000289500000027950289502d9502d9502d9500000028950000002495000000269500000029950000002d9502d9502b950299502895028950289500000024950000002195000000
48130000091450000018525000001014500000185251c525091450000018525000001014500000185251c5250e145000001a5250000015145000001a5251d525091450000018525000001014500000185251c525
18130000299500000028950299502d9500000029950000002695000000259502695029950000002695000000239500000028950000002c950000002f950000002d9502d9502c9502c95028950289502895000000
48130000051450000018525000000c14500000185251d5250e145000001a5250000015145000001a5251d52504145000001c525000000b145000001c5252052504145000001c525000000b145000001c52520525
181300002995000000289502995030950309502d95000000299500000028950299502d9502d950269500000028950000002c950000002f9500000032950000002f9502f9502c9502895026950249502395000000
181300003095030950309502f95030950000002b9500000028950289502b9502b950309503095030950000002f9502f9502f9502d9502f950000002b9500000026950269502b9502b9502f9502f9502f95000000
481300000c145000001c5250000013145000001c5251f5250c145000001c5250000013145000001c5251f52507145000001a525000000e145000001a5251f52507145000001a525000000e145000001a5251f525
181300002d9502d9502d9502b9502d950000002995000000269500000029950000002d950000003295000000349503495034950329502f950000002c950000002895029950289502695023950000002095000000
3019000c2d02500000000000000000000000000000000000000003202500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
201918002655026540265422d5502d5402b5502955028550295502655026545000002e5502e5402e5422d5502b550295502855028540255502155021545000000000000000000000000000000000000000000000
481900000e2400e2451a1251a2451d1251a1250e2400e2451a1251a2451d1251a12507240072451a125132451f1251a125092400924519125152451c125191250000000000000000000000000000000000000000
2019190026550295502e5503255032540305502e5502d5502b55026550265402b5502d5502d540285502555026550285502155021540215422154221545000000000000000000000000000000000000000000000
481900000a2400a2451a125162451d1251a12507240072451a125132451f1251a125092400924519125152451c12519125092400924519125152451c125191250000000000000000000000000000000000000000
2019190029550295402e5503255032540295502b5502b5402e55032550305502e5502d5502b5502955028550295502b5502855028540285422555025545000000000000000000000000000000000000000000000
201918003055030540305422d5502e550305502b5502b5402b54228550295502b5502d5502d540295502655028550295502855028540285422d5502d545000000000000000000000000000000000000000000000
48190000052400524518125112451d125181250c2400c2451c125182451f1251c1250e2400e2451a1251a2451d1251a125092400924518125152451c125181250000000000000000000000000000000000000000
201919003255032540325422e55030550325502e5502e5402e5422b5502d5502e55031550315402d55028550285402b5502d5502b550295502855026550255550000000000000000000000000000000000000000
001900000e043000000000034615000003c6150e043000003c6153461500000000000e043000000000034615000003c6150e043000003c6153461500000346150000000000000000000000000000000000000000
001900000e043000000000034615000003c6150e043000003c6153461500000000000e043000000000034615000003c61534615346153c6152c6252c625286350000000000000000000000000000000000000000
3019000c0000000000000003b0150000000000000003401500000000002f015000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
301918002f8502f8503485037850378503685034850348502f8502b8502b8502f8503085030850348503785037850398503685036850368503285032850328500000000000000000000000000000000000000000
48190000040450b045170351f0351c03523035040450b045170351f0351c035230350c04513045180351f0351c035240350e04515045150351e0351a035210350000000000000000000000000000000000000000
301919003485034850308502d8502d850308503485034850378503485032850308502f8502f850338503685036850398503685036850368503385033850338500000000000000000000000000000000000000000
481900000904510045150351c03518035210350c04513045180351f0351c035240350b04512045170351e0351b035230350b04512045170351e0351b035230350000000000000000000000000000000000000000
301919003985039850348503085030850348503785037850348503085032850348503685037850368503385033850368502f8502f8502f8502f8502f8502f8500000000000000000000000000000000000000000
301918003285037850398503b8503b8503785039850398503685032850328502d8502b8502f8503485037850378503b8503685036850328502f8502f8502f8500000000000000000000000000000000000000000
48190000070450e045170351f0351a035230350e04515045150351e0351a03521035040450b045170351f0351c035230350b04512045170351e0351a035230350000000000000000000000000000000000000000
301919003085034850398503c8503c8503b8503785037850348503085030850378503b8503b8503685033850338502f8502d8502f850338503685039850368500000000000000000000000000000000000000000
001300000e043000003c6150e04328635000003c6150e0430e043000003c6150e0432863500000286353c6150e043000003c6150e04328635000003c6150e0430e043000003c6150e04328635000002863528635
001300000e043000003c6150e04328635000003c6150e0430e043000003c6150e0432863500000286353c6150e043000003c6150e04328635000003c6150e0432863528635180432863528635180432863528635
301300082d01500000340152d01500000340152d01500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
5013000021255212502825021250292502825026250282502d2502d2402d2422b25028250282402425500000222552225029250222502b2502925026250292502825028240282422425021250212402124500000
48130000092450924515245092450000009245152451024509245092451524509245000000924515245102450a2450a245162450a245000000a24516245112450924509245152450924500000092451524510245
5013000026255262502d250262502e2502d250292502d2503025030240302422d25029250292402d255000002e2502e2402d2502d2402925029240262502925028250282402c2502c2402f2502f2402f24500000
481300000e2450e2451a2450e245000000e2451a24515245052450524511245052450000005245112450c2450a2450a245162450a245000000a2451624511245042450424510245042450000004245102450b245
5013000032250322402d2502925026250292502d2503225030250302402d2502925024250292502d2503025032250322402e2502925026250292502e2503225034250342402f2502c25028250262502325020255
501300003025030240302423024230242302422d25030250322503224032242322422f2502f2402b2502f25034250342403424234242342423424232250302502d2502d2402d2422d2422d2422d2450000000000
48130000052450524511245052450000005245112450c245072450724513245072450000007245132450e24509245092451524509245000000924515245102450924509245152450924500000092451524510245
501300003525035240352423425032250322402d2502d2403025030240302422e2502d2502d24029250292402e2502e2402e2423025032250322403525035240342503424034242342422f2502f2402c25500000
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
01 07080206
00 090a0306
00 07080206
00 0b0a0306
00 0c0d0206
00 0e0a0306
00 07080206
02 0b0a0306
01 1011040f
00 1213050f
00 1011040f
00 1413050f
00 1516040f
00 1713050f
00 1011040f
02 1413050f
01 1b1c181a
00 1d1e191a
00 1b1c181a
00 1f1e191a
00 2021181a
00 221e191a
00 1b1c181a
02 1f1e191a
01 26272325
00 28292425
00 26272325
00 2a292425
00 2b2c2325
00 2d292425
00 26272325
02 2a292425
01 2e2f4344
00 30314344
00 2e2f4344
02 32314344
00 41424344
00 41424344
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
