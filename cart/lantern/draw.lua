-- draw: a room and all in it

--lint: sparks

-- dark and light, by region
inks,lights=split"129,0,130,128",split"135,12,15,7"

function set_colours(n)
 pal(0,inks[n+1],1)
 pal(7,lights[n+1],1)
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
   think(candles_lit())
  end
 end
end

function draw_sparks()
 for s in all(sparks) do
  s.x+=(s.to_x-s.x)/14
  s.y+=(s.to_y-s.y)/14
  s.life-=1
  circfill(s.x,s.y,tonum(s.big),7)
  if (s.life<0) del(sparks,s)
 end
end

-- whether a thing shows. what
-- tuft stands on stays.
function is_present(t)
 local cell=t.cell
 local f,lit=flags[cell],is_lit(cell)
 t.dim=not lit
 if (t.kind==star_door) return true
 if (f&needs_dark+needs_light>0) return cell==hero.cell and not t.keepsake or lit==(f&needs_light>0)
 if (t.kind==arrow) return
 return not ((t.kind==gate or t.kind==sill) and can_enter(cell))
end

function draw_beacon(x,y,alight,dim)
 figure("beacon",x,y,false,dim)
 if (alight) figure("fire",x,y,every(10))
end

-- a thin arrow marks each exit,
-- and a big one the way onward
function draw_arrow(way,n,bob)
 local x,y=position(plans[room].ways[way])
 bob*=sgn(steps[way])
 if (way<3) x-=bob else y-=bob
 circfill(x+3,y+3,n+2,0)
 spr(n+way\3,x,y,1,1,way==1,way==4)
end

function draw_thing(t)
 if (loading) return
 local n,x,y,shown=t.kind,t.x,t.y,t.shown
 if n==lily or n==star then
  rectfill(x,y,x+6,y+6,0)
  spr(shown<.5 and n+2 or n,x,y)
 elseif n==bridge then
  -- broken, it is only two stumps
  local function joins(step)
   return tile(room,t.cell+step)==n
  end
  local across=joins(1) or joins(-1)
  if kindled or joins(1)!=joins(-1) or joins(17)!=joins(-17) then
   rectfill(x,y,x+7,y+7,0)
   spr(kindled and (across and n or 11) or across and 1 or 17,x,y,1,1,joins(-1) and not kindled,joins(-17) and not kindled)
  end
 elseif shown>0 then
  veil(shown)
  -- a margin, unless it is in a wall
  if (n==candle or t==beacon or t.keepsake) circfill(x+3,y+(t.burning and 1 or 3),6,0)
  if t.burning then
   figure("lit",x,y,every(12))
  elseif t==beacon then
   draw_beacon(x,y,t.alight,t.dim)
  elseif t.keepsake then
   figure("letter",x,y+sin(tick/90),false,t.dim)
  else
   -- a gate rises as it fades
   if (n==gate and can_enter(t.cell)) y-=8-shown*8
   figure(t.seal and "door" or n==gate and "gate" or n==sill and "table" or n==candle and "candle" or "star_door",x,y,false,t.dim)
  end
  fillp()
 elseif t.way and can_enter(t.cell) and not has(seen_rooms,room+room_steps[t.way]) then
  draw_arrow(t.way,4,tick\12%3)
 end
end

function draw_tuft(x,y,blinking)
 figure((blinking or tick%256>250) and "blink" or "tuft",x,y)
end

function lantern_place()
 return lantern.x,max(4,lantern.y-lantern.lift)
end

function draw_lantern()
 local x,y=lantern_place()
 figure("lantern",x,y,every(14))
end

-- where she has left it, it shines
-- in a clearing of its own
function draw_rays()
 local x,y=lantern_place()
 circfill(x+3,y+3,9,0)
 for side=-1,1,2 do
  for tilt=-1,lantern.lift>0 and 0 or 1 do
   line(x+3+side*7,y+3+tilt*4,x+3+side*(9-abs(tilt)),y+3+tilt*5,7)
  end
 end
end

-- she and her lantern stay whole
-- at the edges of the screen
function draw_hero()
 local x,y,walking=mid(3,hero.x+hero.lean_x,115),mid(5,hero.y+hero.lean_y,117),hero.gliding>0
 local with_her=carried or lantern.cell==hero.cell
 if hero.nudge>2 then
  local step=steps[hero.way]
  if (hero.way<3) x+=step else y+=step/17
 end
 if (with_her) x-=1
 if (walking and every(4) or hero.hooting>12) y-=1
 if (not with_her) draw_lantern()
 if walking then
  figure("step",x,y,every(8))
 else
  draw_tuft(x,y,hero.hooting>0)
 end
 if (with_her) figure("held",x,y+(carried and -1 or 1))
end

function draw_turtle()
 local x,y=turtle.x,turtle.y
 if turtle.awake then
  y+=sin(tick/48)+.5
 else
  print("z",x+(turtle.flip and -4 or 9),y-6-tick\16%4,7)
 end
 figure("turtle",x,y,turtle.flip)
end

-- while no button does anything,
-- the room is framed like a film
function draw_scene()
 rectfill(0,0,127,7,0)
 rectfill(0,118,127,127)
 rect(-1,8,128,117,7)
 centred(watching,121)
 draw_thing(beacon)
end

-- a dark margin sets off tuft. the
-- outlines in it are put back.
function draw_margin()
 local x,y=hero.x-8,hero.y-10
 rrectfill(x,y,25,24,9,0)
 poke(0x5f54,0x80)
 pal(2,7)
 palt(0xdfff)
 sspr(x,y,25,24,x,y)
 poke(0x5f54,0)
 palt()
 plain_colours()
end

function draw_room()
 draw_ground()
 if (not carried and lantern.cell!=hero.cell) draw_rays()
 if not loading then
  draw_margin()
  for way in pairs(plans[room].ways) do
   draw_arrow(way,2,0)
  end
 end
 if (turtle) ovalfill(turtle.x-6,turtle.y-3,turtle.x+13,turtle.y+9,0)
 foreach(things,draw_thing)
 foreach(candles,draw_thing) -- on top
 if (turtle) draw_turtle()
 draw_sparks()
 if watching then
  draw_scene()
 elseif hint then
  draw_hint()
 end
 draw_hero()
 -- she never hides a shut path
 for step in all(steps) do
  local t=at_cell[hero.cell+step]
  if (t and (t.kind==lily or t.kind==star) and t.shown==0) draw_thing(t)
 end
end
