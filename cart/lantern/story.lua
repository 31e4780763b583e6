-- story: from frame to frame

--lint: tick,scene,story,pause,queued,using
--lint: tune,wants_map,watching

function _init()
 cartdata"gate8_lantern_1"
 poke(0x5f5c,255) -- no repeats
 plain_colours()
 pal(7,0x77,2)
 pal(0,0,2)
 tick=0
 survey()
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
  if (effect==name and (is_quiet() or name!="paddle")) sfx(i+2,3)
 end
end

-- music has three channels, so
-- small sounds give way to others
function is_quiet()
 return stat(49)<3
end

-- floor, lily or star: sfx 0-2
function footstep(f)
 if (is_quiet()) sfx(f&needs_dark>0 and 2 or f&needs_light>0 and 1 or 0,3,hero.cell%4*4,4)
end

function animate_actor(a)
 if a.gliding>0 then
  local x,y=position(a.cell)
  a.x+=(x-a.x)/a.gliding
  a.y+=(y-a.y)/a.gliding
  a.gliding-=1
 end
end

-- 1 if tuft could hide a thing that
-- stands this step away
function crowds(step)
 return at_cell[hero.cell+step] and not can_enter(hero.cell+step) and 1 or 0
end

function animate()
 foreach({hero,lantern,turtle},animate_actor)
 hero.nudge,hero.hooting=max(hero.nudge-1),max(hero.hooting-1)
 -- she leans away from it
 hero.lean_x+=mid(-1,crowds(-1)*2-crowds(1)*3-hero.lean_x,1)
 hero.lean_y+=mid(-1,crowds(-17)*3-crowds(17)*2-hero.lean_y,1)
 lantern.lift=holds_lantern(lantern.cell) and (turtle and 9 or 7) or 0
 ease_field()
 if turtle then
  local awake=is_lit(turtle.cell)
  if (awake and not turtle.awake) sound"wake"
  turtle.awake=awake
 end
 for t in all(things) do
  -- each looks every 4th frame
  if ((t.cell+tick)%4==0) t.goal=tonum(is_present(t))
  t.shown+=mid(-.125,(t.goal or 0)-t.shown,.125)
 end
 if hint then
  hint.frames-=1
  if (hint.frames<0 or hint.cell and can_enter(hint.cell)) hint=nil
 end
end

-- ❎ is kept until it can be obeyed
function next_frame()
 yield()
 if (btnp(❎)) wants_map=true
end

-- a frame of the way to a new room
function cross()
 animate_actor(hero)
 animate_actor(lantern)
 next_frame()
end

function wait(frames)
 for _=1,frames do
  animate()
  next_frame()
 end
end

-- the light fades, and tuft
-- crosses the dark to the door
function enter(r,door)
 darken(6)
 things,sparks,pause,queued,using,hint,turtle={},{},0
 wait(6)
 memset(backdrop,0,0x6000) -- and shaded
 carried,hero.leaving=true
 glide(hero,door,16)
 glide(lantern,door,16)
 load_room(r,door)
 shine(door,1)
 relight(10)
 dset(0,1)
 dset(1,r)
 dset(2,door)
 gain(seen_rooms,r)
 set_colours(region)
 if (tune!=region) music(region*10,1500,7)
 tune=region
 think(not kindled and lessons[r] or room_name())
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
 show_note(t.keepsake)
end

-- the sparks arrive, and it flares
function greet_beacon()
 if beacon and kindled and not beacon.alight then
  watching="watch the beacon..."
  wait(60)
  sound"beacon"
  watching="the beacon is lit!"
  puff(beacon,16)
  light_beacon()
  relight(48)
  wait(room==summit and 200 or 108)
  watching,hint=nil
  if (room!=summit) travel()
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

-- @play dset(0,1) dset(1,min(tx\16+min(ty\16,2)*8,19)) dset(2,tx%16+ty%16*17) story=cocreate(function() play() tell_story() end)
function play()
 hero={cell=124,x=40,y=56,gliding=0,nudge=0,hooting=0,lean_x=0,lean_y=0,way=4}
 lantern={cell=124,x=40,y=56,gliding=0}
 flags,at_cell,depths,region,carried,loading,tune,wants_map={},{},{},0,true,true
 scene=draw_room
 if dget(0)>0 then
  enter(dget(1),dget(2))
 else
  enter(16,124)
  carried,hint=false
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
  if hero.leaving then
   enter(room+room_steps[hero.way],hero.cell-steps[hero.way]*15)
  elseif wants_map then
   show_chart()
  end
  prompt()
  wait(1)
 until room==summit and kindled
end
