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
