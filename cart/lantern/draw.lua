-- draw: a room and all in it

--lint: sparks

-- @region shaded 0xc000 64x128 u8
shaded,lit_cells=0xc000,0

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

-- whether a thing shows. what tuft
-- stands on stays, and what she
-- can use shows from afar.
function is_present(t)
 local cell=t.cell
 local f,lit=flags[cell],is_lit(cell)
 t.seen=t.seen or lit
 if (f&needs_dark+needs_light>0) return cell==hero.cell and not t.keepsake or lit==(f&needs_light>0)
 if (t.kind==roost or t.kind==arrow) return
 if (f==prop) return lit
 return not ((t.kind==gate or t.kind==sill) and can_enter(cell))
end

function draw_beacon(x,y,alight)
 figure("beacon",x,y)
 if (alight) figure("fire",x,y,every(10))
end

function draw_thing(t)
 local n,x,y,shown=t.kind,t.x,t.y,t.shown
 local phase=(tick+t.cell*37)%128
 if n==lily then
  if (shown>=.5) rectfill(x-1,y,x+7,y+7,0)
  spr(shown<.5 and 18 or t.cell%3==0 and 17 or n,x,y)
 elseif n==star then
  if (shown>.2) spr(shown<.7 and 21 or n,x,y-tonum(phase<12))
 elseif t.flown then
  -- a bat, which the light drives off
  if (t.flown<99) figure("bat",x+sgn(64-x)*t.flown/3,y-t.flown^2/64+tick\4%2*2)
 elseif shown>0 then
  veil(shown)
  if flags[t.cell]==prop then
   rectfill(x-1,y-1,x+7,y+7,0)
   spr(n,x,y)
  elseif n==bridge then
   spr(not kindled and 25 or tile(room,t.cell-1)!=n and tile(room,t.cell+1)!=n and 11 or n,x,y)
  elseif t.burning then
   circfill(x+3,y-4,6,0)
   figure("candle",x,y)
   figure("flame",x,y,phase%24<12)
  elseif t==beacon then
   draw_beacon(x,y,t.alight)
  elseif t.keepsake then
   figure("letter",x,y+sin(tick/90))
  else
   -- a gate rises as it fades
   if (n==gate and can_enter(t.cell)) y-=8-shown*8
   figure(t.seal and "door" or n==gate and "gate" or n==sill and "table" or n==candle and "candle" or "star_door",x,y)
  end
  fillp()
 elseif t.way and can_enter(t.cell) and not has(seen_rooms,room+room_steps[t.way]) then
  -- an arrow points the way on
  local bob=tick\12%3*sgn(steps[t.way])
  if (t.way<3) x+=bob else y+=bob
  rectfill(x,y,x+7,y+7,0)
  spr(t.way<3 and arrow or 7,x,y,1,1,t.way==1,t.way==4)
 end
end

function draw_tuft(x,y,blinking)
 figure((blinking or tick%256>250) and "blink" or "tuft",x,y)
end

-- she and her lantern stay whole
-- at the edges of the screen
function draw_hero()
 local x,y,walking=mid(3,hero.x,118),mid(3,hero.y,118),hero.gliding>0
 local lantern_x=lantern.x+lantern.aside+(lantern.cell==hero.cell and x-hero.x or 0)
 local function draw_lantern()
  figure("lantern",mid(1,lantern_x,120),max(6,lantern.y-lantern.lift),every(14))
 end
 if hero.nudge>2 then
  local step=steps[hero.way]
  if (hero.way<3) x+=step else y+=step/17
 end
 if (walking and every(4) or hero.hooting>12) y-=1
 -- she never hides it
 local in_front=lantern.y>hero.y or lantern.y>hero.y-8 and abs(lantern_x-x)<8
 if (not in_front) draw_lantern()
 rrectfill(x-4,y-2,15,12,3,0)
 if walking then
  figure("step",x,y,every(8))
 else
  draw_tuft(x,y,hero.hooting>0)
 end
 if (in_front) draw_lantern()
end

function draw_turtle()
 local x,y=turtle.x,turtle.y
 ovalfill(x-5,y-1,x+12,y+9,0)
 if turtle.awake then
  y+=sin(tick/48)+.5
 else
  print("z",x+(turtle.flip and -4 or 9),y-8-tick\16%4,7)
 end
 figure("turtle",x,y,turtle.flip)
end

function draw_room()
 -- a bright room has no time to both
 -- move a flame and shade its ground,
 -- so that frame shows the last again
 if just_aimed and lit_cells>85 then
  memcpy(0x6000,shaded,0x2000)
 else
  draw_ground(sin(tick/70)/24+sin(tick/23)/40)
  memcpy(shaded,0x6000,0x2000)
 end
 -- clear ground sets off tuft, and
 -- a lantern that she has left
 circfill(lantern.x+lantern.aside+3,lantern.y-lantern.lift,carried and 0 or 8,0)
 rrectfill(hero.x-5,hero.y-5,17,16,4,0)
 foreach(things,draw_thing)
 if (turtle) draw_turtle()
 draw_sparks()
 draw_hero()
 if (hint) draw_hint()
end
