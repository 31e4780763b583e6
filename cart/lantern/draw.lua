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
