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
-- and light for everything else
function figure(n,x,y,flip)
 local rim=n<8 and n!=6 and 0 or 7
 pal(1,rim)
 pal(7,rim)
 spr(n,x-1,y,1,1,flip)
 spr(n,x+1,y,1,1,flip)
 spr(n,x,y-1,1,1,flip)
 spr(n,x,y+1,1,1,flip)
 pal(1,0)
 pal(7,7)
 spr(n,x,y,1,1,flip)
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
 t.seen=t.seen or lit
 if (f&needs_dark+needs_light>0) return tonum(cell==hero.cell and not t.keepsake or lit==(f&needs_light>0))
 if (t.kind==eyes) return tonum(not lit)
 if (t.kind==gate or t.kind==sill) and can_enter(cell) then
  return 0
 end
 return tonum(lit or t.seen and not t.keepsake)
end

-- a dot for each flame wanted,
-- filled for each that burns
function draw_pips(t)
 local wanted,burning=t.seal or #lamps,t.seal and beacons() or 0
 for l in all(lamps) do
  if (l.burning and not t.seal) burning+=1
 end
 local x,y=mid(2,t.x+6-wanted*3,128-wanted*6),max(1,t.y-(t==beacon and 14 or 6))
 rectfill(x-1,y-1,x+wanted*6-1,y+5,0)
 for i=1,wanted do
  spr((t.seal and 52 or 48)+tonum(i<=burning),x+i*6-6,y)
 end
end

function draw_thing(t)
 local n,x,y,shown=t.seal and 28 or t.kind,t.x,t.y,t.shown
 local phase=(tick+t.cell*37)%128
 if n==lily then
  spr(18.5-shown*2,x,y)
 elseif n==star then
  if (shown>.2) spr(shown<.7 and 21 or phase<16 and 20 or 19,x,y)
 elseif n==eyes then
  if (shown>.9 and phase>10) spr(n,x,y)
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
   figure(n,x,y)
  else
   spr(n,x,y)
  end
  fillp()
  if (t.kind==gate and (t.seal or not kindled) or t==beacon and not kindled) and t.seen then
   draw_pips(t)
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
 if (carried) lx+=hero.arm ly+=n%2
 if (glow_at(hero.cell)>2) rrectfill(x-2+tonum(flip),y-2,11,12,3,7)
 figure(8,lx,ly)
 figure(n,x,y,flip)
end

-- a thought over tuft's head: a
-- button, or a wish for the
-- lantern, or to be rid of it
function draw_hint(what)
 local x,y=mid(0,hero.x-2,116),hero.y+(hero.y<16 and 11 or -16)
 rrectfill(x-1,y-1,14,14,3,0)
 rrectfill(x,y,12,12,2,7)
 if what=="light" or what=="dark" then
  spr(8,x+2,y+2)
  if what=="dark" then
   line(x,y+10,x+10,y,7)
   line(x,y+11,x+11,y,0)
   line(x+1,y+11,x+11,y+1)
  end
 else
  print(what,x+3,y+4,0)
 end
end

function draw_room()
 draw_ground(sin(tick/70)/24+sin(tick/23)/40)
 foreach(things,draw_thing)
 if turtle then
  local awake=turtle.awake
  spr(awake and 15 or 14,turtle.x,turtle.y+(awake and sin(tick/48)+.5 or 0),1,1,turtle.flip)
  if (not awake) print("Z",turtle.x+5,turtle.y-tick\16%4,7)
 end
 draw_hero()
 draw_sparks()
 if (hint) draw_hint(hint[1])
end
